// Who wins on a board. Ranks alone give one outcome, the cards of one suit give another, and the
// greater of the two stands.
import { boardMixes, FIRST_BOARD_MIX, MIX_COUNT } from './board-mixes';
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

/** Fills `outcomes`, by mix, with the outcome of each whole board if suits counted for nothing. */
export function fillPlainOutcomes(hands: Hands, outcomes: Int32Array): void {
  buildTables();
  const { keys } = boardMixes();
  const [first, end] = [FIRST_BOARD_MIX, MIX_COUNT];
  outcomes.fill(0);
  for (let hand = 0; hand < hands.length; hand++) {
    const held = hands[hand]?.reduce((key, card) => (key + rankKey(rankOf(card))) | 0, 0) ?? 0;
    for (let mix = first; mix < end; mix++) {
      const strength = plainStrength((held + (keys[mix] ?? 0)) | 0);
      outcomes[mix] = withHand(outcomes[mix] ?? 0, hand, strength);
    }
  }
}

/** The ranks that each hand holds in one suit. */
export function heldInSuit(hands: Hands, suit: number): RankSet[] {
  return hands.map((hand) => bySuit(hand)[suit] ?? 0);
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
