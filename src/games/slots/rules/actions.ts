import { type Draw, DRAW_FIELDS } from '../../../core/game';
import { type Cents, moneyUpTo } from '../../../core/money';
import { listOf, nameOf, objectOf, optional, type Shape } from '../../../core/parsers';
import { MAX_WAGER, REEL_COUNT, type Reels, SYMBOLS } from './machine';

export interface PullRequest extends Draw {
  readonly wager: Cents;
  readonly outcome?: { readonly reels: Reels };
}

export type SlotsAction = PullRequest & { readonly type: 'pull' };

export const reels = listOf(nameOf(SYMBOLS), REEL_COUNT, REEL_COUNT, 'symbols');

export const PULL_FIELDS: Shape<PullRequest> = {
  wager: moneyUpTo(MAX_WAGER),
  ...DRAW_FIELDS,
  outcome: optional(objectOf({ reels })),
};
