import { once } from './once';
import { flushPattern, HAND_SIZE, type Pattern, nonFlushPattern } from './pattern';
import { forEachMultiset } from './rank-multisets';

const STRENGTHS = 7462;

/** Every five-card pattern in order, from 1 (7-5-4-3-2) to 7462 (a royal flush), after a 0. */
const patterns = once(() => {
  const all = new Int32Array(1 + STRENGTHS);
  let count = 1;
  forEachMultiset(HAND_SIZE, (ranks, twice, thrice, fourTimes) => {
    all[count++] = nonFlushPattern(ranks, twice, thrice, fourTimes);
    if (!twice) all[count++] = flushPattern(ranks);
  });
  return all.sort();
});

/** A binary search. The pattern 0, which means no flush, has strength 0. */
export function strengthOfPattern(pattern: Pattern): number {
  const sorted = patterns();
  let low = 0;
  let high = STRENGTHS;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < pattern) low = middle + 1;
    else high = middle;
  }
  return low;
}
