// Who wins on a board. Ranks alone give one outcome, the cards of one suit give another, and the
// greater of the two stands.
import { buildMixes, type Mix, MIXES } from './board-mixes';
import { type Card, DECK_SIZE, rankOf } from './cards';
import { bySuit, type RankSet } from './pattern';
import { buildTables, flushStrength, plainStrength, rankKey } from './seven';

export type Hands = readonly (readonly Card[])[];

/** A set of hands: bit 0 is the first. */
export type HandSet = number;

/** The best strength, and below it the `HandSet` that has it. A stronger outcome is greater. */
export type Outcome = number;

const SET_BITS = 10;
const SET_MASK = (1 << SET_BITS) - 1;

/** As many as a `HandSet` holds. */
export const MAX_HANDS = SET_BITS;

export function winnersOf(outcome: Outcome): HandSet {
  return outcome & SET_MASK;
}

/** The outcome once one more hand shows. Who leads is too erratic for a branch to predict. */
export function withHand(outcome: Outcome, hand: number, strength: number): Outcome {
  const lead = (outcome >> SET_BITS) - strength;
  const overtakes = lead >> 31;
  const keepsUp = (lead - 1) >> 31;
  return (outcome & ~overtakes) | (((strength << SET_BITS) | (1 << hand)) & keepsUp);
}

/** The stronger of two outcomes, without a branch. */
export function stronger(a: Outcome, b: Outcome): Outcome {
  return a - ((a - b) & ((a - b) >> 31));
}

const { keys, firstWhole } = MIXES;
/** By mix, for the hands last given to `playRanks`. */
const plainOutcomes = new Int32Array(MIXES.count);

/** Plays the hands on the ranks of every whole board, so that `plainOutcome` can answer. */
export function playRanks(hands: Hands): void {
  buildTables();
  buildMixes();
  plainOutcomes.fill(0);
  for (const [hand, [first = 0, second = 0]] of hands.entries()) {
    playHand(hand, rankKey(rankOf(first)) + rankKey(rankOf(second)));
  }
}

function playHand(hand: number, holeKey: number): void {
  const held = holeKey | 0;
  for (let mix = firstWhole; mix < keys.length; mix++) {
    const strength = plainStrength((held + (keys[mix] ?? 0)) | 0);
    plainOutcomes[mix] = withHand(plainOutcome(mix), hand, strength);
  }
}

/** The outcome of a whole board if suits counted for nothing. */
export function plainOutcome(mix: Mix): Outcome {
  return plainOutcomes[mix] ?? 0;
}

/** By suit and hand: the ranks held. */
export function heldBySuit(hands: Hands): RankSet[][] {
  const suits = hands.map(bySuit);
  return [0, 1, 2, 3].map((suit) => suits.map((held) => held[suit] ?? 0));
}

/** The outcome among flushes alone. With no flush, it is below any outcome of ranks. */
export function flushOutcome(held: readonly RankSet[], onBoard: RankSet): Outcome {
  let outcome = 0;
  for (let hand = 0; hand < held.length; hand++) {
    outcome = withHand(outcome, hand, flushStrength((held[hand] ?? 0) | onBoard));
  }
  return outcome;
}

/** The cards that may still come, in the order of a new deck. */
export function unseenCards(hands: Hands, board: readonly Card[]): Card[] {
  const seen = board.concat(...hands);
  const unseen: Card[] = [];
  for (let card = 0; card < DECK_SIZE; card++) if (!seen.includes(card)) unseen.push(card);
  return unseen;
}
