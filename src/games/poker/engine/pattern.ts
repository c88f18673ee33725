import { type Card, RANKS, rankOf, SUITS, suitOf } from './cards';

/** From the weakest to the strongest. */
export const CATEGORIES = Object.freeze([
  'high_card',
  'pair',
  'two_pair',
  'three_of_a_kind',
  'straight',
  'flush',
  'full_house',
  'four_of_a_kind',
  'straight_flush',
] as const);
export type Category = (typeof CATEGORIES)[number];

/**
 * Five cards without their suits, as six hex digits: the category, then the ranks with the most
 * significant first. Of two patterns, the greater number is the better hand.
 */
export type Pattern = number;

/** A bitmask of ranks: bit 0 is the two, bit 12 the ace. */
export type RankSet = number;

export const HAND_SIZE = 5;
export const ACE = RANKS.length - 1;

const [HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
const DIGIT = 4;
const NONE: Pattern = 0;

export function categoryOf(pattern: Pattern): Category {
  return CATEGORIES[pattern >> (DIGIT * HAND_SIZE)] ?? 'high_card';
}

/** The rank of the card at `place`, from 0 to 4. */
export function rankAt(pattern: Pattern, place: number): number {
  return (pattern >> (DIGIT * (HAND_SIZE - 1 - place))) & 0xf;
}

/** The ranks that the cards hold in each suit. */
export function bySuit(cards: readonly Card[]): RankSet[] {
  const suits = [0, 0, 0, 0];
  for (const card of cards) {
    const suit = suitOf(card);
    suits[suit] = (suits[suit] ?? 0) | (1 << rankOf(card));
  }
  return suits;
}

/** The best five of any five or more cards. With eight or more, a full house can beat their flush. */
export function bestPattern(suits: readonly RankSet[]): Pattern {
  const [c = 0, d = 0, h = 0, s = 0] = suits;
  const twice = (c & d) | (h & s) | ((c | d) & (h | s));
  const thrice = (c & d & (h | s)) | (h & s & (c | d));
  let best = nonFlushPattern(c | d | h | s, twice, thrice, c & d & h & s);
  for (let suit = 0; suit < SUITS.length; suit++) {
    best = Math.max(best, flushPattern(suits[suit] ?? 0));
  }
  return best;
}

/** The best five that use no flush, from the ranks held at least once, twice, and so on. */
export function nonFlushPattern(
  once: RankSet,
  twice: RankSet,
  thrice: RankSet,
  fourTimes: RankSet,
): Pattern {
  if (fourTimes) return kickers(group(QUADS, fourTimes, 4), once ^ topOf(fourTimes), 1);
  const pairs = twice ^ topOf(thrice);
  if (thrice && pairs) return group(group(FULL_HOUSE, thrice, 3), pairs, 2);
  const run = straight(STRAIGHT, once);
  if (run) return run;
  if (thrice) return kickers(group(TRIPS, thrice, 3), once ^ thrice, 2);
  if (!pairs) return kickers(HIGH_CARD, once, HAND_SIZE);
  const high = topOf(pairs);
  const low = topOf(pairs ^ high);
  if (low) return kickers(group(group(TWO_PAIR, high, 2), low, 2), once ^ high ^ low, 1);
  return kickers(group(PAIR, high, 2), once ^ high, 3);
}

/** The best five of one suit, or 0 when it has fewer. */
export function flushPattern(suited: RankSet): Pattern {
  if (sizeOf(suited) < HAND_SIZE) return NONE;
  return straight(STRAIGHT_FLUSH, suited) || kickers(FLUSH, suited, HAND_SIZE);
}

export function sizeOf(ranks: RankSet): number {
  let size = 0;
  for (let rest = ranks; rest; rest &= rest - 1) size++;
  return size;
}

export function highest(ranks: RankSet): number {
  return 31 - Math.clz32(ranks);
}

function topOf(ranks: RankSet): RankSet {
  return ranks && 1 << highest(ranks);
}

/** Appends the highest of `ranks`, `count` times. */
function group(start: Pattern, ranks: RankSet, count: number): Pattern {
  let pattern = start;
  for (let card = 0; card < count; card++) pattern = (pattern << DIGIT) | highest(ranks);
  return pattern;
}

/** Appends the `count` highest of `ranks`. */
function kickers(start: Pattern, ranks: RankSet, count: number): Pattern {
  let pattern = start;
  for (let card = 0, rest = ranks; card < count; card++, rest ^= topOf(rest)) {
    pattern = (pattern << DIGIT) | highest(rest);
  }
  return pattern;
}

function straight(category: number, ranks: RankSet): Pattern {
  // Shifted up one bit, so that the ace can also play low, in the wheel.
  const row = (ranks << 1) | (ranks >> ACE);
  const tops = (row & (row << 1) & (row << 2) & (row << 3) & (row << 4)) >> 1;
  if (!tops) return NONE;
  let pattern = category;
  for (let place = 0; place < HAND_SIZE; place++) {
    const rank = highest(tops) - place;
    pattern = (pattern << DIGIT) | (rank < 0 ? ACE : rank);
  }
  return pattern;
}
