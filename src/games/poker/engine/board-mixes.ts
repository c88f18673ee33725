import { RANKS } from './cards';
import { once } from './once';
import { rankKey } from './seven';

/** The ranks of up to five board cards, without their suits or order, as a number. 0 is no card. */
export type Mix = number;

const RANK_COUNT = RANKS.length;
/** Mixes are numbered by size, so whole boards come last. Five of a kind has a number too. */
const UNFINISHED = 1 + 13 + 91 + 455 + 1820;
const COUNT = UNFINISHED + 6188;

/** Tables by mix, which `buildMixes` fills. */
export const MIXES = {
  count: COUNT,
  firstWhole: UNFINISHED,
  /** The sum of the mix's rank keys. */
  keys: new Int32Array(COUNT),
  /** The mix without the cards of its top rank. */
  stems: new Uint16Array(COUNT),
  /** Those cards, as a `groupOf`. */
  tops: new Uint8Array(COUNT),
} as const;

const { keys, stems, tops } = MIXES;
const next = new Uint16Array(UNFINISHED * RANK_COUNT);

/** Numbers `count` cards of one rank, below `GROUP_COUNT`. */
export function groupOf(rank: number, count: number): number {
  return (rank << 3) | count;
}

export const GROUP_COUNT = groupOf(RANK_COUNT, 0);

/** The mix with one more card. Needs `buildMixes`. */
export function withRank(mix: Mix, rank: number): Mix {
  return next[mix * RANK_COUNT + rank] ?? 0;
}

export const buildMixes = once(() => {
  const parents = new Uint16Array(COUNT);
  const topRanks = new Uint8Array(COUNT);
  for (let mix = 0, child = 1; mix < UNFINISHED; mix++) {
    const top = topRanks[mix] ?? 0;
    for (let rank = top; rank < RANK_COUNT; rank++, child++) {
      next[mix * RANK_COUNT + rank] = child;
      parents[child] = mix;
      keys[child] = (keys[mix] ?? 0) + rankKey(rank);
      topRanks[child] = rank;
      tops[child] = rank === top ? (tops[mix] ?? 0) + 1 : groupOf(rank, 1);
      stems[child] = rank === top ? (stems[mix] ?? 0) : mix;
    }
  }
  // A lower rank leads where it would have led, had it come before the top card.
  for (let mix = 1; mix < UNFINISHED; mix++) {
    const top = topRanks[mix] ?? 0;
    for (let rank = 0; rank < top; rank++) {
      next[mix * RANK_COUNT + rank] = withRank(withRank(parents[mix] ?? 0, rank), top);
    }
  }
  return MIXES;
});
