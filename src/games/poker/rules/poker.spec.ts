import fc from 'fast-check';
import { sit, spread } from '../../../../test/support/sitting';
import { formatCard } from '../engine/cards';
import { poker } from './poker';

const layout = (hands, board) => ({
  outcome: { hands: hands.split(', ').map((hand) => hand.split(' ')), board: board.split(' ') },
});
const ACES_WIN = layout('As Ah, Ks Kh, 7c 2d, 8c 3d', 'Ad 9c 5h Js 4c');

function dealt(deal, ...streets) {
  const sitting = sit(poker);
  sitting.play('deal', deal);
  for (const bets of streets) {
    sitting.play('bet', bets);
    sitting.play('advance');
  }
  return sitting;
}

const ofHands = ({ view }, field) => view.round.hands.map((hand) => hand[field]);

describe('Texas Solitaire', () => {
  it('takes the whole stake at the deal, and ranks no hand yet', () => {
    const { table, view } = dealt(ACES_WIN);
    expect(table.balance).toBe(8800);
    expect(view.round).toMatchObject({ status: 'in_progress', street: 'preflop', net: '-12.00' });
    expect(view.round.hands[0]).toEqual({
      cards: ['As', 'Ah'],
      wager: '0.00',
      eligible: true,
      rank: null,
      won: null,
    });
  });

  it('goes deal, bet, advance, bet, advance, bet, advance, and in no other order', () => {
    const sitting = sit(poker);
    const bodies = { deal: {}, bet: spread(4), advance: {} };
    for (const next of 'deal bet advance bet advance bet advance deal'.split(' ')) {
      expect(sitting.legal).toEqual([next, 'close']);
      for (const type of Object.keys(bodies).filter((other) => other !== next)) {
        expect(sitting.refusal(type, bodies[type])).toBe('action_not_allowed');
      }
      sitting.play(next, bodies[next]);
    }
    expect(sitting.view.round.number).toBe(2);
  });

  it('pays twice the bets on the best hand', () => {
    const sitting = dealt(ACES_WIN, spread(1, 3), spread(4), spread(2, 2));
    expect(sitting.view.round).toMatchObject({ status: 'settled', payout: '14.00', net: '2.00' });
    expect(ofHands(sitting, 'wager')).toEqual(['7.00', '5.00', '0.00', '0.00']);
    expect(ofHands(sitting, 'won')).toEqual([true, false, false, false]);
    expect(ofHands(sitting, 'rank')[0].category).toBe('three_of_a_kind');
    expect(sitting.view.round.bets[2]).toEqual({ street: 'flop', hand: 0, wager: '4.00' });
  });

  it('pays every hand that ties for best in full', () => {
    const tie = layout('As Kh, Ah Ks, 7c 2d, 8c 3d', 'Ad 9c 5h Js Qc');
    const sitting = dealt(tie, spread(2, 1, 1), spread(2, 2), spread(0, 4));
    expect(ofHands(sitting, 'won')).toEqual([true, true, false, false]);
    expect(sitting.view.round.payout).toBe('22.00');
  });

  it('pays nothing when a hand that nobody backed wins', () => {
    const kings = spread(0, 4);
    expect(dealt(ACES_WIN, kings, kings, kings).view.round.payout).toBe('0.00');
  });

  it('keeps later bets to the hands backed pre-flop, whatever the flop bet was', () => {
    const sitting = dealt(ACES_WIN, spread(2, 2), spread(4));
    expect(ofHands(sitting, 'eligible')).toEqual([true, true, false, false]);
    expect(sitting.refusal('bet', spread(0, 3, 1))).toBe('hand_not_eligible');
    expect(sitting.refusal('bet', spread(0, 4))).toBeNull();
  });

  it('forfeits a round that is closed in the middle', () => {
    const sitting = dealt(ACES_WIN, spread(4));
    sitting.play('close');
    expect(sitting.table).toMatchObject({ balance: 8800, net: -1200, rounds: 1 });
    expect(sitting.rounds).toMatchObject([{ status: 'forfeited', board: ['Ad', '9c', '5h'] }]);
    expect(ofHands(sitting, 'won')).toEqual([null, null, null, null]);
  });

  it('deals with 12.00 and not with a cent less', () => {
    expect(sit(poker, { balance: 1199 }).refusal('deal')).toBe('insufficient_funds');
    expect(sit(poker, { balance: 1200 }).refusal('deal')).toBeNull();
  });

  it('shows exactly the cards dealt so far, at any point and after a forfeit there', () => {
    const property = fc.property(fc.integer(), fc.nat(6), (seed, steps) => {
      const sitting = dealt({ seed });
      const { hands, board } = sitting.table.state.round;
      for (let step = 0; step < steps; step++) {
        sitting.play(...(step % 2 === 0 ? ['bet', spread(2, 2)] : ['advance']));
      }
      const open = sitting.view;
      sitting.play('close');
      const everything = JSON.stringify([open, sitting.view, sitting.rounds, sitting.actions]);
      const shown = [...hands.flat(), ...board.slice(0, [0, 3, 4, 5][Math.floor(steps / 2)])];
      expect(new Set(everything.match(/(?<=")[2-9TJQKA][cdhs](?=")/g))).toEqual(
        new Set(shown.map(formatCard)),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('gives away nothing else about the cards to come', () => {
    const otherRiver = layout('As Ah, Ks Kh, 7c 2d, 8c 3d', 'Ad 9c 5h Js Kd');
    const [one, other] = [ACES_WIN, otherRiver].map((deal) => dealt(deal, spread(4), spread(4)));
    expect(other.view).toEqual(one.view);
  });

  it.each([
    ['bet', spread(3), 'bets must add up to exactly 4.00, not 3.00'],
    ['bet', spread(4, 1), 'bets must add up to exactly 4.00, not 5.00'],
    ['bet', spread(1.5, 2.5), 'bets[0].wager must be whole dollars from 1.00 to 4.00, not 1.50'],
    ['bet', { bets: [{ hand: 0, wager: 0 }] }, 'not 0.00: leave out a hand that gets nothing'],
    ['bet', spread(0, 0, 0, 0, 4), 'bets[0].hand must be a whole number from 0 to 3'],
    ['bet', { bets: [...spread(2).bets, ...spread(2).bets] }, 'bets[1].hand names a hand again'],
    ['deal', layout('As Ah, Ks as, 7c 2d, 8c 3d', 'Ad 9c 5h Js 4c'), 'hands[1][1] repeats As'],
    ['deal', layout('As Ah, Ks Kh, 7c 2d, 8c 3d', 'Ad 9c 5h Js 7♣'), 'board[4] repeats 7c'],
    ['deal', layout('As Ah, Ks Kh, 7c 2d, 8c 3d', 'Ad 9c 5h'), 'board must be a list of 5 cards'],
  ])('refuses %s %j', (type, body, message) => {
    expect(() => sit(poker).play(type, body)).toThrow(message);
  });
});
