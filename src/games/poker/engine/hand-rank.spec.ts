import fc from 'fast-check';
import { cardsOf, scoreBestFive, scoreFive, someCards } from '../../../../test/support/poker';
import { vectors } from '../../../../test/support/vectors';
import { rankHand, winners } from './hand-rank';
import { forEachMultiset } from './rank-multisets';

it.each(vectors('showdowns.jsonl'))('$case', ({ hands, board, ...expected }) => {
  const ranks = hands.map((hand) => rankHand(cardsOf([...hand, ...board])));
  expect(ranks.map((rank) => rank.category)).toEqual(expected.categories);
  expect(ranks.map((rank) => rank.strength)).toEqual(expected.strengths);
  expect(winners(ranks)).toEqual(expected.winners);
});

it('numbers the 7,462 different hands in the order of the rule book', () => {
  const hands = [];
  forEachMultiset(5, (...sets) => {
    const ranks = [...Array(13).keys()].flatMap((rank) =>
      sets.filter((set) => (set >> rank) & 1).map(() => rank),
    );
    hands.push(ranks.map((rank, place) => 13 * (place % 4) + rank));
    if (new Set(ranks).size === 5) hands.push(ranks);
  });
  const strengths = hands
    .map((cards) => ({ score: scoreFive(cards), strength: rankHand(cards).strength }))
    .sort((a, b) => a.score - b.score)
    .map(({ strength }) => strength);
  expect(strengths).toEqual(Array.from({ length: 7462 }, (_, place) => place + 1));
});

it.each([
  [6, 300],
  [7, 300],
  [8, 150],
  [9, 80],
  [10, 40],
  [11, 30],
  [12, 20],
])('finds the best five of %i cards, in any order', (count, numRuns) => {
  fc.assert(
    fc.property(someCards(count), (cards) => {
      const rank = rankHand(cards);
      expect(cards).toEqual(expect.arrayContaining(rank.best));
      expect(new Set(rank.best).size).toBe(5);
      expect(scoreFive(rank.best)).toBe(scoreBestFive(cards));
      expect(rankHand(rank.best)).toEqual(rank);
      expect(rankHand(cards.toReversed())).toEqual(rank);
    }),
    { seed: count, numRuns },
  );
});

it.each([
  ['2c 9d Kh 4s 7c 3d', 'High card, king', 'Kh 9d 7c 4s 3d'],
  ['6c 9d Kh 6s 7c', 'Pair of sixes', '6s 6c Kh 9d 7c'],
  ['2c 2d 9h 9s Jc Jd 3h', 'Two pair, jacks and nines', 'Jd Jc 9s 9h 3h'],
  ['Qc Qd Qh 2s Ac', 'Three of a kind, queens', 'Qh Qd Qc Ac 2s'],
  ['Ac 2d 3h 4s 5c', 'Straight, five high', '5c 4s 3h 2d Ac'],
  ['2h 4h 6h 8h Th Ts', 'Flush, ten high', 'Th 8h 6h 4h 2h'],
  ['Ah 6h 2h 3h 9h As Ad 6c', 'Full house, aces over sixes', 'As Ah Ad 6h 6c'],
  ['2h 4h 6h 8h Th 2c 2d 2s', 'Four of a kind, twos', '2s 2h 2d 2c Th'],
  ['Ad 2d 3d 4d 5d 6c', 'Straight flush, five high', '5d 4d 3d 2d Ad'],
  ['Tc Jc Qc Kc Ac As Ah Ad', 'Royal flush', 'Ac Kc Qc Jc Tc'],
])('calls %s "%s"', (cards, name, best) => {
  expect(rankHand(cardsOf(cards))).toMatchObject({ name, best: cardsOf(best) });
});
