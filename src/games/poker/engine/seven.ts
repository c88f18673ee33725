// The fast evaluator: add one key for each of seven cards, and look the sum up.
import { type Card, DECK_SIZE, RANKS, rankOf, SUITS, suitOf } from './cards';
import { flushPattern, HAND_SIZE, nonFlushPattern, type RankSet } from './pattern';
import { findShifts } from './perfect-hash';
import { forEachMultiset } from './rank-multisets';
import { strengthOfPattern } from './strength';

const SEVEN = 7;
const MULTISETS_OF_SEVEN = 49_205;

/**
 * Each number is the least that keeps all sums of seven different, so a sum tells which ranks (or
 * suits) went into it. The idea is Kenneth Shackleton's. Ranks sum to 23 bits, and suits to 9.
 */
const RANK_CODES = [0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181];
const SUIT_CODES = [0, 1, 8, 57];
const SUIT_BITS = 9;
const SUIT_MASK = (1 << SUIT_BITS) - 1;

/** An odd factor keeps sums different and scatters them, so a sum of keys is its own hash. */
const SCATTER = 0x9e3779b1;
const BUCKET_COUNT = 1 << 14;
const SLOT_COUNT = 1 << 16;
const bucketOf = (key: number) => (key >>> SUIT_BITS) & (BUCKET_COUNT - 1);
const homeOf = (key: number) => key >>> 16;

/** What a rank adds to a key. Keys add up in 32 bits, and may wrap. */
export function rankKey(rank: number): number {
  return Math.imul(RANK_CODES[rank] ?? 0, SCATTER) << SUIT_BITS;
}

// The tables are constants that are filled on first use: V8 then compiles their addresses in.
const cardKeys = new Int32Array(DECK_SIZE);
/** By the suit bits of a key: the flush suit plus 1, or 0 for no flush. */
const flushSuits = new Uint8Array(SUIT_MASK + 1);
/** By suit and card: the card's rank bit if it has that suit, else 0. It avoids seven branches. */
const suitedRanks = new Uint16Array(SUITS.length * DECK_SIZE);
/** By the ranks held in one suit. */
const flushStrengths = new Uint16Array(1 << RANKS.length);
/** The strength of each multiset of seven ranks, by its slot in the perfect hash. */
const nonFlushStrengths = new Uint16Array(SLOT_COUNT);
const shifts = new Uint16Array(BUCKET_COUNT);
let isBuilt = false;

const slotOf = (key: number) => homeOf(key) ^ (shifts[bucketOf(key)] ?? 0);
const keyOf = (card: Card) => cardKeys[card] ?? 0;

/**
 * The strength, 1 to 7462, of the best five of seven cards. For speed it checks nothing: anything
 * but seven different cards gives a number without meaning.
 */
export function strengthOfSeven(
  a: Card,
  b: Card,
  c: Card,
  d: Card,
  e: Card,
  f: Card,
  g: Card,
): number {
  if (!isBuilt) buildTables();
  const key = (keyOf(a) + keyOf(b) + keyOf(c) + keyOf(d) + keyOf(e) + keyOf(f) + keyOf(g)) | 0;
  const flush = flushSuits[key & SUIT_MASK] ?? 0;
  if (!flush) return nonFlushStrength(key);
  // Five cards of one suit leave too few for a full house or four of a kind.
  const row = (flush - 1) * DECK_SIZE;
  return flushStrength(
    suited(row + a) |
      suited(row + b) |
      suited(row + c) |
      suited(row + d) |
      suited(row + e) |
      suited(row + f) |
      suited(row + g),
  );
}

const suited = (place: number) => suitedRanks[place] ?? 0;

/** The strength of seven ranks, flushes aside, from the sum of their keys. Needs `buildTables`. */
export function nonFlushStrength(key: number): number {
  return nonFlushStrengths[slotOf(key)] ?? 0;
}

/** The strength of the cards of one suit, or 0 for fewer than five. Needs `buildTables`. */
export function flushStrength(ranks: RankSet): number {
  return flushStrengths[ranks] ?? 0;
}

export function buildTables(): void {
  if (isBuilt) return;
  for (let card = 0; card < DECK_SIZE; card++) {
    cardKeys[card] = rankKey(rankOf(card)) + (SUIT_CODES[suitOf(card)] ?? 0);
    suitedRanks[suitOf(card) * DECK_SIZE + card] = 1 << rankOf(card);
  }
  fillFlushes();
  fillNonFlushStrengths();
  isBuilt = true;
}

function fillFlushes(): void {
  SUIT_CODES.forEach((code, suit) => {
    for (const sixth of SUIT_CODES) {
      for (const seventh of SUIT_CODES) flushSuits[HAND_SIZE * code + sixth + seventh] = suit + 1;
    }
  });
  for (let ranks = 0; ranks < flushStrengths.length; ranks++) {
    flushStrengths[ranks] = strengthOfPattern(flushPattern(ranks));
  }
}

function fillNonFlushStrengths(): void {
  const setKeys = new Int32Array(1 << RANKS.length);
  for (let ranks = 1; ranks < setKeys.length; ranks++) {
    const top = 31 - Math.clz32(ranks);
    setKeys[ranks] = (setKeys[ranks ^ (1 << top)] ?? 0) + rankKey(top);
  }
  const sum = (ranks: RankSet) => setKeys[ranks] ?? 0;

  const keys = new Int32Array(MULTISETS_OF_SEVEN);
  const strengths = new Uint16Array(MULTISETS_OF_SEVEN);
  let count = 0;
  forEachMultiset(SEVEN, (once, twice, thrice, fourTimes) => {
    keys[count] = sum(once) + sum(twice) + sum(thrice) + sum(fourTimes);
    strengths[count++] = strengthOfPattern(nonFlushPattern(once, twice, thrice, fourTimes));
  });
  shifts.set(
    findShifts(keys, { bucketCount: BUCKET_COUNT, slotCount: SLOT_COUNT, bucketOf, homeOf }),
  );
  keys.forEach((key, multiset) => (nonFlushStrengths[slotOf(key)] = strengths[multiset] ?? 0));
}
