import type { Round } from '../../../core/game';
import { type Cents, total } from '../../../core/money';
import type { Card } from '../engine/cards';
import { rankHand, winners } from '../engine/hand-rank';
import type { Bet } from './actions';
import { type BettingStreet, BOARD_SIZE, type Layout, type Street } from './layout';

export const ROUND_STATUSES = ['in_progress', 'settled', 'forfeited'] as const;
export type RoundStatus = (typeof ROUND_STATUSES)[number];

export interface PlacedBet extends Bet {
  readonly street: BettingStreet;
  readonly automatic?: true;
}

/** One round of Texas Solitaire. `board` has all five cards from the deal on, so views must cut it. */
export interface PokerRound extends Round, Layout {
  readonly status: RoundStatus;
  readonly street: Street;
  readonly bets: readonly PlacedBet[];
}

export function shownBoard({ board, street }: PokerRound): Card[] {
  return board.slice(0, BOARD_SIZE[street]);
}

export function betsOn({ bets }: PokerRound, street: Street): PlacedBet[] {
  return bets.filter((bet) => bet.street === street);
}

export function wasBetAutomatically(round: PokerRound, street: Street): boolean {
  return betsOn(round, street).some(({ automatic }) => automatic);
}

export function wagerOn({ bets }: PokerRound, hand: number): Cents {
  return total(bets.filter((bet) => bet.hand === hand).map((bet) => bet.wager));
}

/** Any hand may be backed pre-flop. Once those bets are placed, only the hands that got one. */
export function eligibleHands(round: PokerRound): number[] {
  const backed = betsOn(round, 'preflop').map((bet) => bet.hand);
  return [...round.hands.keys()].filter((hand) => backed.length === 0 || backed.includes(hand));
}

export function showdown({ hands, board }: Layout): number[] {
  return winners(hands.map((hand) => rankHand([...hand, ...board])));
}
