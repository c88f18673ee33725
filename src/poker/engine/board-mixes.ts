import { RANKS } from './cards';
import { once } from './once';
import { rankKey } from './seven';

/** The ranks of up to five board cards, without their suits or order, as a number. 0 is no card. */
export type Mix = number;

/** Mixes are numbered by size, so whole boards come last. Five of a kind has a number too. */
export const FIRST_BOARD_MIX = 1 + 13 + 91 + 455 + 1820;
export const MIX_COUNT = FIRST_BOARD_MIX + 6188;

export interface BoardMixes {
  /** By `mix * 13 + rank`: the mix with one more card. */
  readonly next: Uint16Array;
  /** The sum of the mix's rank keys. */
  readonly keys: Int32Array;
  /** The mix without one card of its highest rank. */
  readonly parents: Uint16Array;
  /** That rank. */
  readonly topRanks: Uint8Array;
  /** How many cards of that rank the mix has. */
  readonly topCounts: Uint8Array;
}

export const boardMixes = once((): BoardMixes => {
  const next = new Uint16Array(FIRST_BOARD_MIX * RANKS.length);
  const keys = new Int32Array(MIX_COUNT);
  const parents = new Uint16Array(MIX_COUNT);
  const topRanks = new Uint8Array(MIX_COUNT);
  const topCounts = new Uint8Array(MIX_COUNT);
  const add = (mix: Mix, rank: number) => next[mix * RANKS.length + rank] ?? 0;

  let count = 1;
  for (let mix = 0; mix < FIRST_BOARD_MIX; mix++) {
    const top = topRanks[mix] ?? 0;
    for (let rank = top; rank < RANKS.length; rank++, count++) {
      next[mix * RANKS.length + rank] = count;
      keys[count] = (keys[mix] ?? 0) + rankKey(rank);
      parents[count] = mix;
      topRanks[count] = rank;
      topCounts[count] = rank === top ? (topCounts[mix] ?? 0) + 1 : 1;
    }
  }
  // A lower rank leads to the same mix as it would have, had it come before the top card.
  for (let mix = 1; mix < FIRST_BOARD_MIX; mix++) {
    const top = topRanks[mix] ?? 0;
    for (let rank = 0; rank < top; rank++) {
      next[mix * RANKS.length + rank] = add(add(parents[mix] ?? 0, rank), top);
    }
  }
  return { next, keys, parents, topRanks, topCounts };
});
