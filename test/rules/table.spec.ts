import { refuseFieldsOfOtherMode } from '../../src/core/generator';
import * as GAMES from '../../src/games';
import { poker } from '../../src/games/poker/rules/poker';
import { races } from '../../src/games/races/rules/races';
import { slots } from '../../src/games/slots/rules/slots';
import { sampleOf } from '../support/play';
import { playRounds, sit, spread } from '../support/sitting';

const RANKED = { serverSeed: 'ab'.repeat(32) };
const CARDS = ['2c 3c', '4d 5d', '6h 7h', '8s 9s'].map((hand) => hand.split(' '));

describe.each([
  { game: slots, outcome: { reels: ['Bars', 'Bars', 'Bars'] } },
  { game: races, outcome: { order: ['Brown', 'Green', 'Blue', 'White'] } },
  { game: poker, outcome: { hands: CARDS, board: ['Ac', 'Ad', 'Ah', 'As', 'Kc'] } },
])('a table of $game.name', ({ game, outcome }) => {
  /** The first round is sent `draw`, and the next two nothing. */
  function threeRounds(opening, draw = {}) {
    const sitting = sit(game, opening);
    return [...playRounds(game, sitting, 1, draw), ...playRounds(game, sitting, 2)];
  }

  it('starts again from a seed on a request, and carries on from there', () => {
    const rounds = threeRounds({ seed: '42' });
    expect(threeRounds({ seed: '7' })).not.toEqual(rounds);
    expect(threeRounds({ seed: '7' }, { seed: 42 })).toEqual(rounds);
    expect(threeRounds({ seed: '42' }, { seed: 42 })).toEqual(rounds);
  });

  it('still draws for a round whose outcome is dictated', () => {
    const [[drawn, ...later], [dictated, ...after]] = [{}, { outcome }].map((draw) =>
      threeRounds({}, draw),
    );
    expect(dictated).not.toEqual(drawn);
    expect(after).toEqual(later);
  });

  it('lets a client seed change its own round only', () => {
    const [[plain, ...later], [seeded, ...after]] = [{}, { clientSeed: 'mine' }].map((draw) =>
      threeRounds(RANKED, draw),
    );
    expect(seeded).not.toEqual(plain);
    expect(after).toEqual(later);
  });

  it.each([
    ['seed', RANKED, { seed: 1 }],
    ['outcome', RANKED, { outcome }],
    ['clientSeed', {}, { clientSeed: '' }],
  ])('refuses %s in the other mode, even once closed', (field, opening, draw) => {
    const sitting = sit(game, opening);
    const { type, ...body } = sampleOf(GAMES[game.name], draw).find(
      ({ type }) => type === game.drawsOn,
    );
    expect(() => sitting.play(type, body)).toThrow(`${field} is for`);
    sitting.play('close');
    expect(() => sitting.play(type, body)).toThrow(`${field} is for`);
  });

  it('closes when round 2,000 is over, and not before', () => {
    const sitting = sit(game, { balance: null });
    playRounds(game, sitting, 1999);
    expect(sitting.table.closeReason).toBeNull();
    expect(playRounds(game, sitting, 1)[0].number).toBe(2000);
    expect(sitting.table).toMatchObject({ closeReason: 'round_limit', balance: null });
    expect(() => playRounds(game, sitting, 1)).toThrow('closed (round_limit)');
  });

  it('changes nothing when it is closed again', () => {
    const sitting = sit(game);
    const { table } = sitting.play('close');
    expect(table).toMatchObject({ closeReason: 'player', version: 1 });
    expect(sitting.play('close').table).toBe(table);
  });
});

it('takes a bankroll in practice only', () => {
  expect(() => refuseFieldsOfOtherMode('ranked', { bankroll: 1 })).toThrow('bankroll is for');
  expect(() => refuseFieldsOfOtherMode('practice', { bankroll: 1 })).not.toThrow();
});

describe('of several refusals', () => {
  it('invalid_request comes first, then session_closed, then action_not_allowed', () => {
    const sitting = sit(poker);
    expect(sitting.refusal('bet', spread(4))).toBe('action_not_allowed');
    sitting.play('close');
    expect(sitting.refusal('bet', spread(4))).toBe('session_closed');
    expect(sitting.refusal('bet', spread(3))).toBe('invalid_request');
  });

  it("action_not_allowed comes before the game's own, and before insufficient_funds", () => {
    const sitting = sit(poker, { balance: 1200 });
    sitting.play('deal');
    sitting.play('bet', spread(4));
    expect(sitting.refusal('bet', spread(0, 4))).toBe('action_not_allowed');
    expect(sitting.refusal('deal')).toBe('action_not_allowed');
  });

  it("the game's own comes before insufficient_funds", () => {
    const sitting = sit(races, { balance: 2000 });
    const bet = (wager) => sitting.refusal('bet', { horse: 'Blue', wager });
    for (let placed = 0; placed < 19; placed++) bet(1);
    expect([bet(1.01), bet(1), bet(1)]).toEqual(['insufficient_funds', null, 'too_many_bets']);
  });
});
