// Counts a million boards without visiting them. Boards with the same ranks end the same way unless
// a flush decides, so it counts the boards of each rank mix, and then moves those that a flush wins.
import { boardMixes, FIRST_BOARD_MIX, type Mix, MIX_COUNT } from './board-mixes';
import { type Card, RANKS, rankOf, SUITS } from './cards';
import {
  fillPlainOutcomes,
  flushOutcome,
  type Hands,
  heldInSuit,
  type Outcome,
  winnersOf,
} from './outcome';
import { bySuit, HAND_SIZE, type RankSet, sizeOf } from './pattern';

const RANK_COUNT = RANKS.length;
const BOARD_SIZE = HAND_SIZE;

// Working space, kept between calls because allocating it would cost as much as the count.
/** By mix: its outcome, flushes aside. */
const plainOutcomes = new Int32Array(MIX_COUNT);
/** By mix: how many of its boards no flush has taken. */
const boardsLeft = new Int32Array(MIX_COUNT);
/** By rank: how many unseen cards have it. */
const unseenOfRank = new Int32Array(RANK_COUNT);
/** The same, without the suit whose flushes are being counted. */
const offSuitOfRank = new Int32Array(RANK_COUNT);

/** Adds every five-card board from `unseen` to `tally`, under the set of hands that wins on it. */
export function tallyPreflop(hands: Hands, unseen: readonly Card[], tally: Int32Array): void {
  unseenOfRank.fill(0);
  for (const rank of unseen.map(rankOf)) unseenOfRank[rank] = (unseenOfRank[rank] ?? 0) + 1;
  fillPlainOutcomes(hands, plainOutcomes);
  countBoardsOfMixes();
  // A flush needs three of the five board cards, so no board counts for two suits.
  const unseenBySuit = bySuit(unseen);
  for (let suit = 0; suit < SUITS.length; suit++) {
    tallyFlushes(heldInSuit(hands, suit), unseenBySuit[suit] ?? 0, tally);
  }
  tallyBoardsLeft(tally);
}

/** A mix has C(unseen, used) boards for each rank, multiplied: its parent's, and one more step. */
function countBoardsOfMixes(): void {
  const { parents, topRanks, topCounts } = boardMixes();
  boardsLeft[0] = 1;
  for (let mix = 1; mix < boardsLeft.length; mix++) {
    const used = topCounts[mix] ?? 0;
    const choices = (unseenOfRank[topRanks[mix] ?? 0] ?? 0) - used + 1;
    boardsLeft[mix] = ((boardsLeft[parents[mix] ?? 0] ?? 0) * choices) / used;
  }
}

/** Walks each set of board cards of one suit that gives some hand a flush. */
function tallyFlushes(held: readonly RankSet[], unseen: RankSet, tally: Int32Array): void {
  const { next } = boardMixes();
  const needed = HAND_SIZE - Math.max(...held.map(sizeOf));
  for (let rank = 0; rank < RANK_COUNT; rank++) {
    offSuitOfRank[rank] = (unseenOfRank[rank] ?? 0) - ((unseen >> rank) & 1);
  }
  const extend = (mix: Mix, suited: RankSet, size: number, from: number): void => {
    for (let rank = from; rank < RANK_COUNT; rank++) {
      if (!((unseen >> rank) & 1)) continue;
      const grown = next[mix * RANK_COUNT + rank] ?? 0;
      const onBoard = suited | (1 << rank);
      if (size >= needed) {
        const flush = flushOutcome(held, onBoard);
        const won = takeBoards(next, grown, BOARD_SIZE - size, flush);
        tally[winnersOf(flush)] = (tally[winnersOf(flush)] ?? 0) + won;
      }
      if (size < BOARD_SIZE) extend(grown, onBoard, size + 1, rank + 1);
    }
  };
  extend(0, 0, 1, 0);
}

/** Fills the board with 0, 1 or 2 off-suit cards in every way, and takes what the flush wins. */
function takeBoards(next: Uint16Array, mix: Mix, missing: number, flush: Outcome): number {
  if (missing === 0) return take(mix, 1, flush);
  if (missing === 1) return takeRivers(next, mix, 0, 1, flush);
  let won = 0;
  for (let rank = 0; rank < RANK_COUNT; rank++) {
    const turns = offSuitOfRank[rank] ?? 0;
    const turned = next[mix * RANK_COUNT + rank] ?? 0;
    won += take(next[turned * RANK_COUNT + rank] ?? 0, (turns * (turns - 1)) >> 1, flush);
    won += takeRivers(next, turned, rank + 1, turns, flush);
  }
  return won;
}

function takeRivers(next: Uint16Array, mix: Mix, from: number, ways: number, flush: Outcome) {
  let won = 0;
  for (let rank = from; rank < RANK_COUNT; rank++) {
    won += take(next[mix * RANK_COUNT + rank] ?? 0, ways * (offSuitOfRank[rank] ?? 0), flush);
  }
  return won;
}

/** Takes boards from a mix, unless a full house or four of a kind beats the flush there. */
function take(mix: Mix, boards: number, flush: Outcome): number {
  const won = boards & (((plainOutcomes[mix] ?? 0) - flush) >> 31);
  boardsLeft[mix] = (boardsLeft[mix] ?? 0) - won;
  return won;
}

function tallyBoardsLeft(tally: Int32Array): void {
  for (let mix = FIRST_BOARD_MIX; mix < boardsLeft.length; mix++) {
    const winners = winnersOf(plainOutcomes[mix] ?? 0);
    tally[winners] = (tally[winners] ?? 0) + (boardsLeft[mix] ?? 0);
  }
}
