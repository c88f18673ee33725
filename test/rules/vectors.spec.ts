import { hashServerSeed } from '../../src/core/hmac-random';
import { poker } from '../../src/games/poker/rules/poker';
import { races } from '../../src/games/races/rules/races';
import { slots } from '../../src/games/slots/rules/slots';
import { playRounds, sit } from '../support/sitting';
import { vectors } from '../support/vectors';

const PRACTICE = vectors('practice.jsonl');
const RANKED = vectors('ranked.jsonl');

function runRaces(options, count, draw) {
  const sitting = sit(races, options);
  return Array.from({ length: count }, () => {
    const { horses } = sitting.view;
    const [{ results }] = playRounds(races, sitting, 1, draw);
    return {
      weights: horses.map(({ chance }) => Math.round(chance * 10_000)),
      odds: horses.map(({ odds }) => odds),
      order: results.map(({ horse }) => horse),
    };
  });
}

describe.each([
  ...PRACTICE.map((vector) => [`seed ${vector.seed}`, vector]),
  ...RANKED.map((vector) => [`client seed "${vector.clientSeed}"`, vector]),
])('the reference results for %s', (_name, { seed, serverSeed, clientSeed, ...expected }) => {
  const origin = { seed, serverSeed };
  const draw = { clientSeed };

  it('has the same pulls', () => {
    const pulls = playRounds(slots, sit(slots, origin), expected.slots.length, draw);
    expect(pulls.map(({ reels }) => reels)).toEqual(expected.slots);
  });

  it('has the same form races', () => {
    const { formRaces } = expected;
    expect(runRaces({ ...origin, oddsRule: 'form' }, formRaces.length, draw)).toEqual(formRaces);
  });

  it('has the same deals', () => {
    const rounds = playRounds(poker, sit(poker, origin), expected.poker.length, draw);
    expect(
      rounds.map(({ hands, board }) => ({ hands: hands.map(({ cards }) => cards), board })),
    ).toEqual(expected.poker);
  });
});

it.each(PRACTICE)('seed $seed has the reference fixed races', ({ seed, fixedRaces }) => {
  expect(runRaces({ seed }, fixedRaces.length, {})).toEqual(fixedRaces);
});

it.each(RANKED)('a server seed has the reference hash', ({ serverSeed, serverSeedHash }) => {
  expect(hashServerSeed(serverSeed)).toBe(serverSeedHash);
});
