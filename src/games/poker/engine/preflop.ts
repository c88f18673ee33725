// Counts a million boards without visiting them, in three steps:
//
// 1. Boards with the same ranks end alike unless a flush decides, so count them by rank mix.
// 2. In each mix, count the boards with 3, 4 and 5 cards of a suit, and award them by the flush rule.
// 3. Play out the few boards on which that rule may be wrong.
import { GROUP_COUNT, groupOf, type Mix, MIXES, withRank } from './board-mixes';
import { type Card, RANKS, rankOf } from './cards';
import { exceptions, presumedFlush } from './flush-rule';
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
import { bySuit, HAND_SIZE, highest, type RankSet, sizeOf } from './pattern';

const RANK_COUNT = RANKS.length;
const BOARD_SIZE = HAND_SIZE;
const { count: MIX_COUNT, firstWhole, stems, tops } = MIXES;

// Working space, kept between calls.
/** By group: the ways to draw it. */
const groupWays = new Int32Array(GROUP_COUNT);
/** By unfinished mix: the product of its groups' ways. */
const stemWays = new Int32Array(firstWhole);
/** By mix: how many of its boards no flush has won. */
const boardsLeft = new Int32Array(MIX_COUNT);

/** Adds every five-card board from `unseen` to `tally`, under the set of hands that wins on it. */
export function tallyPreflop(hands: Hands, unseen: readonly Card[], tally: Int32Array): void {
  playRanks(hands);
  const ofRank = Array<number>(RANK_COUNT).fill(0);
  for (const card of unseen) ofRank[rankOf(card)] = (ofRank[rankOf(card)] ?? 0) + 1;
  countBoards(ofRank);

  // A flush needs three of the five board cards, so no board counts for two suits.
  const unseenBySuit = bySuit(unseen);
  for (const [suit, held] of heldBySuit(hands).entries()) {
    tallyFlushes(held, unseenBySuit[suit] ?? 0, ofRank, tally);
  }
  tallyBoardsLeft(tally);
}

function tallyFlushes(
  held: readonly RankSet[],
  suited: RankSet,
  ofRank: readonly number[],
  tally: Int32Array,
): void {
  const offSuit = ofRank.map((cards, rank) => cards - ((suited >> rank) & 1));
  const presumed = [0, 1, 2].map((others) => presumedFlush(held, BOARD_SIZE - others));
  setWaysBySuit(suited, offSuit);
  awardFlushes(presumed, tally);
  for (const onBoard of exceptions(held, suited)) {
    const others = BOARD_SIZE - sizeOf(onBoard);
    const [wrong, right] = [presumed[others] ?? 0, flushOutcome(held, onBoard)];
    correct({ wrong, right, offSuit, tally }, mixOf(onBoard), others, 0, 1);
  }
}

function tallyBoardsLeft(tally: Int32Array): void {
  for (let mix = firstWhole; mix < MIX_COUNT; mix++) {
    award(tally, plainOutcome(mix), boardsLeft[mix] ?? 0);
  }
}

function countBoards(ofRank: readonly number[]): void {
  setWays((rank, count) => choose(ofRank[rank] ?? 0, count));
  for (let mix = firstWhole; mix < MIX_COUNT; mix++) boardsLeft[mix] = waysOf(mix);
}

/**
 * Makes ways a polynomial in 256: byte n counts the draws with n off-suit cards. Multiplying such
 * numbers multiplies the polynomials, and none of the three counts that matter can pass 90.
 */
function setWaysBySuit(suited: RankSet, offSuit: readonly number[]): void {
  setWays((rank, count) => {
    const others = offSuit[rank] ?? 0;
    const draws = (n: number) => (n <= 2 ? choose(others, n) << (8 * n) : 0);
    return draws(count) + ((suited >> rank) & 1) * draws(count - 1);
  });
}

/** `presumed` is by the number of off-suit cards, as the bytes of the ways are. */
function awardFlushes(presumed: readonly Outcome[], tally: Int32Array): void {
  const [five = 0, four = 0, three = 0] = presumed;
  const anyFlush = five | 0;
  const withFlush = 0xff | (four ? 0xff00 : 0) | (three ? 0xff0000 : 0);
  let fives = 0;
  let fours = 0;
  let threes = 0;
  for (let mix = firstWhole; mix < MIX_COUNT; mix++) {
    // No bits where a full house or four of a kind beats the flush.
    const flushWins = (plainOutcome(mix) - anyFlush) >> 31;
    const ways = waysOf(mix) & withFlush & flushWins;
    const noOther = ways & 0xff;
    const oneOther = (ways >> 8) & 0xff;
    const twoOthers = ways >> 16;
    boardsLeft[mix] = (boardsLeft[mix] ?? 0) - noOther - oneOther - twoOthers;
    fives += noOther;
    fours += oneOther;
    threes += twoOthers;
  }
  award(tally, five, fives);
  award(tally, four, fours);
  award(tally, three, threes);
}

interface Correction {
  readonly wrong: Outcome;
  readonly right: Outcome;
  /** By rank: how many unseen cards of the other suits have it. */
  readonly offSuit: readonly number[];
  readonly tally: Int32Array;
}

/** Adds the `missing` off-suit cards in every way, and moves those boards to their true winners. */
function correct(fix: Correction, mix: Mix, missing: number, from: number, ways: number): void {
  if (missing === 0) {
    award(fix.tally, stronger(plainOutcome(mix), fix.wrong), 0 - ways);
    award(fix.tally, stronger(plainOutcome(mix), fix.right), ways);
    return;
  }
  for (let rank = from; rank < RANK_COUNT; rank++) {
    for (let count = 1, grown = mix; count <= missing; count++) {
      grown = withRank(grown, rank);
      correct(fix, grown, missing - count, rank + 1, ways * choose(fix.offSuit[rank] ?? 0, count));
    }
  }
}

/** Prepares `waysOf`, from the ways to draw `count` cards of one rank. */
function setWays(waysOfGroup: (rank: number, count: number) => number): void {
  for (let rank = 0; rank < RANK_COUNT; rank++) {
    for (let count = 1; count < BOARD_SIZE; count++) {
      groupWays[groupOf(rank, count)] = waysOfGroup(rank, count);
    }
  }
  stemWays[0] = 1;
  for (let mix = 1; mix < firstWhole; mix++) stemWays[mix] = waysOf(mix);
}

function waysOf(mix: Mix): number {
  return Math.imul(stemWays[stems[mix] ?? 0] ?? 0, groupWays[tops[mix] ?? 0] ?? 0);
}

function mixOf(ranks: RankSet): Mix {
  return ranks && withRank(mixOf(ranks & (ranks - 1)), highest(ranks & -ranks));
}

function award(tally: Int32Array, outcome: Outcome, boards: number): void {
  tally[winnersOf(outcome)] = (tally[winnersOf(outcome)] ?? 0) + boards;
}

const PASCAL = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]];
const choose = (n: number, k: number) => (k > n ? 0 : (PASCAL[n]?.[k] ?? 0));
