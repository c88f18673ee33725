import type { Draw } from '../../../core/game';
import type { Cents } from '../../../core/money';
import type { Layout } from './layout';

export interface Bet {
  readonly hand: number;
  readonly wager: Cents;
}

export interface Deal extends Draw {
  readonly type: 'deal';
  readonly outcome?: Layout;
}

export interface PlaceBets {
  readonly type: 'bet';
  readonly bets: readonly Bet[];
  /** Set where a contest bets for an absent player. */
  readonly automatic?: true;
}

export type PokerAction = Deal | PlaceBets | { readonly type: 'advance' };
