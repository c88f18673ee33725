// How often each of four hands goes on to win or tie, from every flop and from every turn.
//
// Cards are places among the unseen, and cards a < b < c < d are board number
// a + C(b, 2) + C(c, 3) + C(d, 4). Counts are stored by `board * 4 + hand`.
import { type Mix, withRank } from './board-mixes';
import { type Card, DECK_SIZE, RANKS, rankOf, SUITS, suitOf } from './cards';
import {
  flushOutcome,
  type Hands,
  heldBySuit,
  type Outcome,
  plainOutcome,
  playRanks,
  stronger,
  winnersOf,
} from './outcome';

const HANDS = 4;
const RANK_COUNT = RANKS.length;

const choose2 = (n: number) => (n * (n - 1)) >> 1;
const choose3 = (n: number) => ((choose2(n) * (n - 2)) / 3) | 0;
const choose4 = (n: number) => (choose3(n) * (n - 3)) >> 2;

/**
 * By set of winners: a word with 1 in the byte of each. A turn has only 40 finishes, so its four
 * counts share a word, and one sum adds to them all.
 */
const ONE_EACH = new Int32Array(
  Uint8Array.from({ length: HANDS << HANDS }, (_, byte) => ((byte >> 2) >> (byte & 3)) & 1).buffer,
);

// Working space, kept between calls.
const ranks = new Uint8Array(DECK_SIZE);
const suits = new Uint8Array(DECK_SIZE);
/** By a suit and, below it, the ranks that a board has in that suit. */
const flushOutcomes = new Int32Array(SUITS.length << RANK_COUNT);
/** By suit: where the cards dealt so far stand in `flushOutcomes`. */
const dealt = Int32Array.from(SUITS, (_, suit) => suit << RANK_COUNT);

/** Plays each whole board once, and credits its winners on the five turns that lead to it. */
export function winsOnTurns(hands: Hands, unseen: readonly Card[]): Uint8Array {
  ranks.set(unseen.map(rankOf));
  suits.set(unseen.map(suitOf));
  playRanks(hands);
  heldBySuit(hands).forEach((held, suit) => {
    for (let onBoard = 0; onBoard < 1 << RANK_COUNT; onBoard++) {
      flushOutcomes[(suit << RANK_COUNT) | onBoard] = flushOutcome(held, onBoard);
    }
  });

  const turns = new Int32Array(choose4(unseen.length));
  forEachCard(unseen.length, 0, 0, (e, ofOne, onOne) =>
    forEachCard(e, ofOne, onOne, (d, ofTwo, onTwo) =>
      forEachCard(d, ofTwo, onTwo, (c, mix, flush) => finishBoards(turns, c, d, e, mix, flush)),
    ),
  );
  return new Uint8Array(turns.buffer);
}

type Visit = (card: number, mix: Mix, flush: Outcome) => void;

/** Deals each card below `end` in turn, and takes it back. */
function forEachCard(end: number, mix: Mix, flush: Outcome, visit: Visit): void {
  for (let card = 0; card < end; card++) {
    const raised = flushWith(card, flush);
    toggle(card);
    visit(card, mixWith(card, mix), raised);
    toggle(card);
  }
}

/** Adds cards a < b to the dealt c < d < e, in every way. */
function finishBoards(
  turns: Int32Array,
  c: number,
  d: number,
  e: number,
  mix: Mix,
  flush: Outcome,
) {
  const withoutB = choose2(c) + choose3(d) + choose4(e);
  const [de, ce, cd] = [choose3(d) + choose4(e), choose3(c) + choose4(e), choose3(c) + choose4(d)];
  for (let b = 1; b < c; b++) {
    const ofFour = mixWith(b, mix);
    const onFour = flushWith(b, flush);
    let withoutA = 0;
    toggle(b);
    for (let a = 0, ab = choose2(b); a < b; a++, ab++) {
      const outcome = stronger(plainOutcome(mixWith(a, ofFour)), flushWith(a, onFour));
      const winners = ONE_EACH[winnersOf(outcome)] ?? 0;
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

const mixWith = (card: number, mix: Mix) => withRank(mix, ranks[card] ?? 0);
const toggled = (card: number) => (dealt[suits[card] ?? 0] ?? 0) ^ (1 << (ranks[card] ?? 0));
/** One more card can only raise the outcome among flushes. */
const flushWith = (card: number, flush: Outcome) =>
  stronger(flush, flushOutcomes[toggled(card)] ?? 0);

function toggle(card: number): void {
  dealt[suits[card] ?? 0] = toggled(card);
}

function add(words: Int32Array, place: number, amount: number): void {
  words[place] = (words[place] ?? 0) + amount;
}

/** Sums each flop's turns. That meets a finish twice, as either of its cards can be the turn. */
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
