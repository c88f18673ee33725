import type { Draw } from '../../../core/game';
import { type Cents, DOLLAR } from '../../../core/money';
import type { BetKind } from './book';
import type { Course } from './course';
import type { Horse, Order } from './horses';

export const MAX_WAGER: Cents = 1_000_000 * DOLLAR;

/** Format 1 stored only win bets, so `kind` is absent for a win and a single horse is in `horse`. */
export interface Bet {
  readonly type: 'bet';
  readonly kind?: BetKind;
  readonly horse?: Horse;
  readonly horses?: readonly Horse[];
  readonly wager: Cents;
}

/** Without a number it takes back every bet. */
export interface Withdraw {
  readonly type: 'withdraw';
  readonly number?: number;
}

export interface Start extends Course, Draw {
  readonly type: 'start';
  readonly outcome?: { readonly order: Order };
}

export type RacesAction = Bet | Withdraw | Start;
