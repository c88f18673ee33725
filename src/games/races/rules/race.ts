import type { Round } from '../../../core/game';
import type { Cents } from '../../../core/money';
import type { Bet } from './actions';
import type { Course } from './course';
import type { Order, PerHorse, Weights } from './horses';
import { type Odds, type OddsRule, payoutAt } from './odds';

/** A race that was run. Its timeline is made from this whenever it is asked for. */
export interface Race extends Round, Course {
  readonly order: Order;
  readonly odds: PerHorse<Odds>;
  readonly bets: readonly Bet[];
  readonly timelineSeed: number;
}

/** The state of a game session at the races. */
export interface Meeting {
  readonly oddsRule: OddsRule;
  readonly weights: Weights;
  /** Bets on the next race. */
  readonly bets: readonly Bet[];
  /** Each horse's last few positions, the latest last. */
  readonly recentPositions: PerHorse<readonly number[]>;
  readonly lastRace: Race | null;
}

export function payoutOf(
  { horse, wager }: Bet,
  { order, odds }: Pick<Race, 'order' | 'odds'>,
): Cents {
  return horse === order[0] ? payoutAt(odds[horse], wager) : 0;
}
