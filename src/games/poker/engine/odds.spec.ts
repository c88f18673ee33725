import fc from 'fast-check';
import { cardsOf, handsOf, plainOdds, someDeal } from '../../../../test/support/poker';
import { vectors } from '../../../../test/support/vectors';
import { countOdds } from './odds';
import { strengthOfSeven } from './seven';

const reference = vectors('poker-odds.json');

it.each(reference.odds)('gives the reference counts on $board', ({ board, boards, wins, ties }) => {
  expect(countOdds(reference.hands.map(cardsOf), cardsOf(board))).toMatchObject({
    boards,
    hands: wins.map((alone, hand) => ({
      wins: alone,
      ties: ties[hand],
      chance: (alone + ties[hand]) / boards,
    })),
  });
});

it.each([
  [3, 4],
  [4, 40],
  [5, 200],
])('agrees with the rule book on boards of %i cards', (boardSize, numRuns) => {
  const deals = fc.integer({ min: 2, max: 10 }).chain((count) => someDeal(count, boardSize));
  fc.assert(
    fc.property(deals, ({ hands, board }) => {
      expect(countOdds(hands, board)).toEqual(plainOdds(hands, board));
    }),
    { seed: 5, numRuns },
  );
});

describe('before the flop', () => {
  // The rule book would take minutes for a million boards. seven.spec.ts proves this evaluator.
  const evaluate = strengthOfSeven;
  const score = (h, b) => evaluate(h[0], h[1], b[0], b[1], b[2], b[3], b[4]);
  const expectPlainOdds = (hands) =>
    expect(countOdds(hands, [])).toEqual(plainOdds(hands, [], score));

  it.each([
    ['no hand holds two of the suits', 'As Ks, Qs Jh'],
    ['straight flushes meet at both ends', '5h 6h, Th Jh, Ah 2h, 9c 9d'],
    ['whole ranks are gone', 'As Ah, Ad Ac, Ks Kh, Kd Kc, 2s 2h, 2d 2c'],
    ['a suit is gone', '2s 3s, 4s 5s, 6s 7s, 8s 9s, Ts Js, Qs Ks, As Ah'],
    ['ten hands tie often', '2c 3d, 2d 3h, 2h 3s, 2s 3c, 4c 5c, 4d 5d, 4h 5h, 4s 5s, 7c 7d, 7h 7s'],
  ])('agrees with playing every board when %s', (_, hands) => expectPlainOdds(handsOf(hands)));

  it.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('agrees with playing every board for %i hands', (count) => {
    fc.assert(
      fc.property(someDeal(count, 0), ({ hands }) => expectPlainOdds(hands)),
      { seed: count, numRuns: 1, endOnFailure: true },
    );
  });
});
