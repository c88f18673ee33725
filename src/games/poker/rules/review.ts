import { Refusal } from '../../../core/refusal';
import { weighChoices } from './choices';
import { BETTING_STREETS, type BettingStreet } from './layout';
import { betsOn, eligibleHands, type PokerRound, shownBoard } from './round';
import { type BetView, viewBet } from './views';

export interface StreetReview {
  readonly street: BettingStreet;
  readonly bets: readonly BetView[];
  /** What advice gives for this street, after the bets that were really placed before it. */
  readonly bestBets: readonly BetView[];
  /** In dollars. Pre-flop, it includes the cost of the hands that were shut out. */
  readonly expectedLoss: number;
}

export interface Review {
  readonly streets: readonly StreetReview[];
  readonly expectedLoss: number;
}

/** The expected value that each choice of a settled round gave up, on what was known at the time. */
export function review(round: PokerRound): Review {
  if (round.status !== 'settled') {
    const state = round.status === 'forfeited' ? 'was forfeited' : 'is still in progress';
    throw new Refusal(
      'action_not_allowed',
      `Round ${round.number} ${state}. Only a round that was played to the river has a review.`,
    );
  }
  const streets = BETTING_STREETS.map((street) => reviewStreet(round, street));
  return { streets, expectedLoss: streets.reduce((sum, street) => sum + street.expectedLoss, 0) };
}

function reviewStreet(round: PokerRound, street: BettingStreet): StreetReview {
  const bets = betsOn(round, street);
  const choices = weighChoices({
    hands: round.hands,
    board: shownBoard({ ...round, street }),
    eligible: street === 'preflop' ? undefined : eligibleHands(round),
  });
  return {
    street,
    bets: bets.map(viewBet),
    bestBets: choices.best.map(viewBet),
    expectedLoss: choices.expectedLoss(bets),
  };
}
