import fc from 'fast-check';
import { someCards } from '../../../../test/support/poker';
import { rankHand } from './hand-rank';
import { sizeOf } from './pattern';
import { findShifts } from './perfect-hash';
import { forEachMultiset } from './rank-multisets';
import { strengthOfSeven } from './seven';

const ranksOf = (set) => [...Array(13).keys()].filter((rank) => (set >> rank) & 1);
const disagrees = (cards) => strengthOfSeven(...cards) !== rankHand(cards).strength;

it('agrees with rankHand on every multiset of seven ranks', () => {
  const hands = [];
  forEachMultiset(7, (...sets) => {
    const ranks = sets.flatMap(ranksOf).sort((a, b) => a - b);
    hands.push(ranks.map((rank, place) => 13 * (place % 4) + rank));
  });
  expect(hands).toHaveLength(49_205);
  expect(hands.filter(disagrees)).toEqual([]);
});

it.each([0, 1, 2, 3])('agrees with rankHand on every flush of suit %i', (suit) => {
  const others = [1, 2].map((step) => 13 * ((suit + step) % 4) + 12);
  const hands = [...Array(1 << 13).keys()]
    .filter((set) => sizeOf(set) >= 5 && sizeOf(set) <= 7)
    .map((set) => [...ranksOf(set).map((rank) => 13 * suit + rank), ...others].slice(0, 7));
  expect(hands).toHaveLength(1287 + 1716 + 1716);
  expect(hands.filter(disagrees)).toEqual([]);
});

it('agrees with rankHand on cards in any order', () => {
  fc.assert(
    fc.property(someCards(7), (cards) => !disagrees(cards)),
    { seed: 7, numRuns: 2000 },
  );
});

it.each([
  [5, 'The keys do not fit in 4 slots', (key) => key],
  [17, 'Bucket 0 has too many keys', () => 0],
])('refuses to hash %i keys wrongly', (length, message, bucketOf) => {
  const keys = Int32Array.from({ length }, (_, key) => key);
  const layout = { bucketCount: length, slotCount: 4, bucketOf, homeOf: (key) => key % 4 };
  expect(() => findShifts(keys, layout)).toThrow(message);
});
