// Who wins on a board. It is evaluated once ignoring suits and once for flushes alone, and the
// stronger of the two results counts.
import { buildMultisets, type Multiset, MULTISETS } from './board-multisets';
import { type Card, DECK_SIZE, rankOf } from './cards';
import { bySuit, type RankSet } from './pattern';
import { buildTables, flushStrength, nonFlushStrength, rankKey } from './seven';

export type Hands = readonly (readonly Card[])[];

/** A bitmask of hands: bit 0 is the first. */
export type HandSet = number;

/** The best strength in the high bits, and the hands that have it in the low. Greater is stronger. */
export type BoardResult = number;

const SET_BITS = 10;
const SET_MASK = (1 << SET_BITS) - 1;

/** As many as a `HandSet` holds. */
export const MAX_HANDS = SET_BITS;

export function winnersOf(result: BoardResult): HandSet {
  return result & SET_MASK;
}

/** Adds one hand to a result. It is branchless, because the CPU cannot predict who leads. */
export function withHand(result: BoardResult, hand: number, strength: number): BoardResult {
  const lead = (result >> SET_BITS) - strength;
  const overtakes = lead >> 31;
  const keepsUp = (lead - 1) >> 31;
  return (result & ~overtakes) | (((strength << SET_BITS) | (1 << hand)) & keepsUp);
}

/** The stronger of two results, without a branch. */
export function stronger(a: BoardResult, b: BoardResult): BoardResult {
  return a - ((a - b) & ((a - b) >> 31));
}

const { keys, firstFive } = MULTISETS;
/** By multiset, for the hands last given to `evaluateRanks`. */
const nonFlushResults = new Int32Array(MULTISETS.count);

/** Evaluates the hands on every five-card multiset, so that `nonFlushResult` can answer. */
export function evaluateRanks(hands: Hands): void {
  buildTables();
  buildMultisets();
  nonFlushResults.fill(0);
  for (const [hand, [first = 0, second = 0]] of hands.entries()) {
    evaluateHand(hand, rankKey(rankOf(first)) + rankKey(rankOf(second)));
  }
}

function evaluateHand(hand: number, holeKey: number): void {
  const key = holeKey | 0;
  for (let multiset = firstFive; multiset < keys.length; multiset++) {
    const strength = nonFlushStrength((key + (keys[multiset] ?? 0)) | 0);
    nonFlushResults[multiset] = withHand(nonFlushResult(multiset), hand, strength);
  }
}

/** The result on a five-card board, ignoring flushes. */
export function nonFlushResult(multiset: Multiset): BoardResult {
  return nonFlushResults[multiset] ?? 0;
}

/** The ranks of the hole cards, by suit and then by hand. */
export function holeRanksBySuit(hands: Hands): RankSet[][] {
  const suits = hands.map(bySuit);
  return [0, 1, 2, 3].map((suit) => suits.map((ranks) => ranks[suit] ?? 0));
}

/** The result among flushes alone. With no flush, it is weaker than any other result. */
export function flushResult(holes: readonly RankSet[], onBoard: RankSet): BoardResult {
  let result = 0;
  for (let hand = 0; hand < holes.length; hand++) {
    result = withHand(result, hand, flushStrength((holes[hand] ?? 0) | onBoard));
  }
  return result;
}

/** The cards that may still come, in the order of a new deck. */
export function unseenCards(hands: Hands, board: readonly Card[]): Card[] {
  const seen = board.concat(...hands);
  const unseen: Card[] = [];
  for (let card = 0; card < DECK_SIZE; card++) if (!seen.includes(card)) unseen.push(card);
  return unseen;
}
