import { RANKS, SUITS } from './cards';
import { type RankSet } from './pattern';

/** Takes the ranks that a multiset holds at least once, twice, three times and four times. */
type Visit = (once: RankSet, twice: RankSet, thrice: RankSet, fourTimes: RankSet) => void;

/** Visits every multiset of `size` ranks: 6,175 for five, 49,205 for seven. */
export function forEachMultiset(size: number, visit: Visit): void {
  const add = (rank: number, left: number, a: number, b: number, c: number, d: number): void => {
    if (left === 0) visit(a, b, c, d);
    if (left === 0 || left > (RANKS.length - rank) * SUITS.length) return;
    const bit = 1 << rank;
    add(rank + 1, left, a, b, c, d);
    add(rank + 1, left - 1, a | bit, b, c, d);
    if (left >= 2) add(rank + 1, left - 2, a | bit, b | bit, c, d);
    if (left >= 3) add(rank + 1, left - 3, a | bit, b | bit, c | bit, d);
    if (left >= 4) add(rank + 1, left - 4, a | bit, b | bit, c | bit, d | bit);
  };
  add(0, size, 0, 0, 0, 0);
}
