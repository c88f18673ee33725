import { RANKS } from './cards';
import { once } from './once';
import { rankKey } from './seven';

/** The index of a multiset of up to five board ranks, ignoring suits and order. 0 is the empty one. */
export type Multiset = number;

const RANK_COUNT = RANKS.length;
/** Indexed by size, so five-card boards come last. The impossible five of a kind has an index too. */
const UNFINISHED = 1 + 13 + 91 + 455 + 1820;
const COUNT = UNFINISHED + 6188;

/** Lookup tables by multiset, which `buildMultisets` fills. */
export const MULTISETS = {
  count: COUNT,
  firstFive: UNFINISHED,
  /** The sum of its ranks' hash keys. */
  keys: new Int32Array(COUNT),
  /** The multiset that is left without the cards of its highest rank. */
  stems: new Uint16Array(COUNT),
  /** The cards of its highest rank, as a `groupOf`. */
  tops: new Uint8Array(COUNT),
} as const;

const { keys, stems, tops } = MULTISETS;
const next = new Uint16Array(UNFINISHED * RANK_COUNT);

/** The index, below `GROUP_COUNT`, of a group: `count` cards of one rank. */
export function groupOf(rank: number, count: number): number {
  return (rank << 3) | count;
}

export const GROUP_COUNT = groupOf(RANK_COUNT, 0);

/** The multiset with one more card. Needs `buildMultisets`. */
export function withRank(multiset: Multiset, rank: number): Multiset {
  return next[multiset * RANK_COUNT + rank] ?? 0;
}

export const buildMultisets = once(() => {
  const parents = new Uint16Array(COUNT);
  const topRanks = new Uint8Array(COUNT);
  for (let multiset = 0, child = 1; multiset < UNFINISHED; multiset++) {
    const top = topRanks[multiset] ?? 0;
    for (let rank = top; rank < RANK_COUNT; rank++, child++) {
      next[multiset * RANK_COUNT + rank] = child;
      parents[child] = multiset;
      keys[child] = (keys[multiset] ?? 0) + rankKey(rank);
      topRanks[child] = rank;
      tops[child] = rank === top ? (tops[multiset] ?? 0) + 1 : groupOf(rank, 1);
      stems[child] = rank === top ? (stems[multiset] ?? 0) : multiset;
    }
  }
  // Order does not matter, so add a lower rank to the parent, and then add the top rank again.
  for (let multiset = 1; multiset < UNFINISHED; multiset++) {
    const top = topRanks[multiset] ?? 0;
    for (let rank = 0; rank < top; rank++) {
      next[multiset * RANK_COUNT + rank] = withRank(withRank(parents[multiset] ?? 0, rank), top);
    }
  }
  return MULTISETS;
});
