// How often each of four hands goes on to win or tie, from every flop and from every turn.
//
// A card here is an index into the unseen cards. The board a < b < c < d has the colex index
// a + C(b, 2) + C(c, 3) + C(d, 4). Counts are stored by `board * 4 + hand`.
import { type Multiset, withRank } from './board-multisets';
import { type Card, DECK_SIZE, RANKS, rankOf, SUITS, suitOf } from './cards';
import {
  flushResult,
  type Hands,
  holeRanksBySuit,
  type BoardResult,
  nonFlushResult,
  evaluateRanks,
  stronger,
  winnersOf,
} from './board-result';

const HANDS = 4;
const RANK_COUNT = RANKS.length;

const choose2 = (n: number) => (n * (n - 1)) >> 1;
const choose3 = (n: number) => ((choose2(n) * (n - 2)) / 3) | 0;
const choose4 = (n: number) => (choose3(n) * (n - 3)) >> 2;

/**
 * By bitmask of winners: a 32-bit word with 1 in each winner's byte. A turn has only 40 rivers, so
 * the four hands' counts fit in one word, and one addition updates them all.
 */
const ONE_EACH = new Int32Array(
  Uint8Array.from({ length: HANDS << HANDS }, (_, byte) => ((byte >> 2) >> (byte & 3)) & 1).buffer,
);

// Scratch tables, reused between calls.
const ranks = new Uint8Array(DECK_SIZE);
const suits = new Uint8Array(DECK_SIZE);
/** By `suit << 13 | ranks`, where `ranks` are the board's cards of that suit. */
const flushResults = new Int32Array(SUITS.length << RANK_COUNT);
/** By suit: the index of the cards dealt so far in `flushResults`. */
const dealt = Int32Array.from(SUITS, (_, suit) => suit << RANK_COUNT);

/** Evaluates each five-card board once, and credits its winners on the five turns that lead to it. */
export function winsOnTurns(hands: Hands, unseen: readonly Card[]): Uint8Array {
  ranks.set(unseen.map(rankOf));
  suits.set(unseen.map(suitOf));
  evaluateRanks(hands);
  holeRanksBySuit(hands).forEach((holes, suit) => {
    for (let onBoard = 0; onBoard < 1 << RANK_COUNT; onBoard++) {
      flushResults[(suit << RANK_COUNT) | onBoard] = flushResult(holes, onBoard);
    }
  });

  const turns = new Int32Array(choose4(unseen.length));
  forEachCard(unseen.length, 0, 0, (e, ofOne, onOne) =>
    forEachCard(e, ofOne, onOne, (d, ofTwo, onTwo) =>
      forEachCard(d, ofTwo, onTwo, (c, multiset, flush) =>
        finishBoards(turns, c, d, e, multiset, flush),
      ),
    ),
  );
  return new Uint8Array(turns.buffer);
}

type Visit = (card: number, multiset: Multiset, flush: BoardResult) => void;

/** Deals each card below `end` in turn, and takes it back. */
function forEachCard(end: number, multiset: Multiset, flush: BoardResult, visit: Visit): void {
  for (let card = 0; card < end; card++) {
    const raised = flushWith(card, flush);
    toggle(card);
    visit(card, multisetWith(card, multiset), raised);
    toggle(card);
  }
}

/** Adds cards a < b to the dealt c < d < e, in every way. */
function finishBoards(
  turns: Int32Array,
  c: number,
  d: number,
  e: number,
  multiset: Multiset,
  flush: BoardResult,
) {
  const withoutB = choose2(c) + choose3(d) + choose4(e);
  const [de, ce, cd] = [choose3(d) + choose4(e), choose3(c) + choose4(e), choose3(c) + choose4(d)];
  for (let b = 1; b < c; b++) {
    const ofFour = multisetWith(b, multiset);
    const onFour = flushWith(b, flush);
    let withoutA = 0;
    toggle(b);
    for (let a = 0, ab = choose2(b); a < b; a++, ab++) {
      const result = stronger(nonFlushResult(multisetWith(a, ofFour)), flushWith(a, onFour));
      const winners = ONE_EACH[winnersOf(result)] ?? 0;
      withoutA = (withoutA + winners) | 0;
      add(turns, a + withoutB, winners);
      add(turns, ab + de, winners);
      add(turns, ab + ce, winners);
      add(turns, ab + cd, winners);
    }
    toggle(b);
    add(turns, b + withoutB, withoutA);
  }
}

const multisetWith = (card: number, multiset: Multiset) => withRank(multiset, ranks[card] ?? 0);
const toggled = (card: number) => (dealt[suits[card] ?? 0] ?? 0) ^ (1 << (ranks[card] ?? 0));
/** The best flush result with one more card, which can only improve it. */
const flushWith = (card: number, flush: BoardResult) =>
  stronger(flush, flushResults[toggled(card)] ?? 0);

function toggle(card: number): void {
  dealt[suits[card] ?? 0] = toggled(card);
}

function add(words: Int32Array, place: number, amount: number): void {
  words[place] = (words[place] ?? 0) + amount;
}

/** Sums each flop's turns, and halves that: either card of a runout can be the turn. */
export function winsOnFlops(turns: Uint8Array, unseenCount: number): Uint16Array {
  // In 16 bits, two counts share a word.
  const wide = new Int32Array(new Uint16Array(turns).buffer);
  const flops = new Int32Array(2 * choose3(unseenCount));
  for (let d = 3; d < unseenCount; d++) {
    for (let c = 2; c < d; c++) addTurns(flops, wide, c, d);
  }
  return new Uint16Array(flops.map((twice) => twice >> 1).buffer);
}

/** Credits each turn a < b < c < d to its four flops. */
function addTurns(flops: Int32Array, turns: Int32Array, c: number, d: number): void {
  const [withC, withD, withBoth] = [choose3(c), choose3(d), choose2(c) + choose3(d)];
  const first = choose3(c) + choose4(d);
  for (let b = 1, ab = 0; b < c; b++) {
    for (let a = 0; a < b; a++, ab++) {
      for (let half = 0; half < 2; half++) {
        const wins = turns[2 * (ab + first) + half] ?? 0;
        add(flops, 2 * (a + withBoth) + half, wins);
        add(flops, 2 * (b + withBoth) + half, wins);
        add(flops, 2 * (ab + withC) + half, wins);
        add(flops, 2 * (ab + withD) + half, wins);
      }
    }
  }
}
