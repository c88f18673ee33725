import type { Draw } from '../../../core/game';
import { type Cents, DOLLAR } from '../../../core/money';
import type { Course } from './course';
import type { Horse, Order } from './horses';

export const MAX_WAGER: Cents = 1_000_000 * DOLLAR;

export interface Bet {
  readonly horse: Horse;
  readonly wager: Cents;
}

export interface Start extends Course, Draw {
  readonly type: 'start';
  readonly outcome?: { readonly order: Order };
}

export type RacesAction = (Bet & { readonly type: 'bet' }) | { readonly type: 'withdraw' } | Start;
