// The rule of thumb for flushes: of the hands that make one, the highest hole card of the suit wins.
// It needs only the number of suited cards on the board, and it is wrong on few boards.
import { type Outcome, withHand } from './outcome';
import { HAND_SIZE, highest, type RankSet, sizeOf } from './pattern';
import { flushStrength } from './seven';

/** 7-5-4-3-2. */
const LOWEST_FLUSH: RankSet = 0b101111;
const WHEEL: RankSet = 0b1000000001111;
const STRAIGHTS = [WHEEL, ...Array.from({ length: 9 }, (_, low) => 0b11111 << low)];

/** The outcome by the rule, with `suited` cards on the board. 0 when no hand has a flush. */
export function presumedFlush(held: readonly RankSet[], suited: number): Outcome {
  // Any strength of a flush will do: it beats a straight, and loses to a full house.
  const least = flushStrength(LOWEST_FLUSH);
  return held.reduce((outcome, ranks, hand) => {
    if (sizeOf(ranks) + suited < HAND_SIZE) return outcome;
    return withHand(outcome, hand, least + 1 + highest(ranks));
  }, 0);
}

/** Every set of a suit's board cards on which the rule may be wrong. */
export function exceptions(held: readonly RankSet[], unseen: RankSet): Set<RankSet> {
  const found = new Set<RankSet>();
  const addFrom = (least: number, onBoard: RankSet, size: number, choices: RankSet): void => {
    if (size >= least) found.add(onBoard);
    for (let rest = choices; rest && size < HAND_SIZE; rest &= rest - 1) {
      addFrom(least, onBoard | (rest & -rest), size + 1, rest & (rest - 1));
    }
  };
  // A straight flush beats a higher hole card, and a full house too.
  for (const ranks of new Set(held)) {
    for (const straight of STRAIGHTS) {
      const needed = straight & ~ranks;
      if ((needed & unseen) === needed) addFrom(0, needed, sizeOf(needed), unseen ^ needed);
    }
  }
  // Under five higher cards, no hole card plays, and all hands tie.
  const top = highest(Math.max(...held));
  if (top >= 0) addFrom(HAND_SIZE, 0, 0, (unseen >> top) << top);
  return found;
}
