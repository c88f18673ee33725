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

export type PokerAction =
  Deal | { readonly type: 'bet'; readonly bets: readonly Bet[] } | { readonly type: 'advance' };
