import type { Bet } from './actions';
import { type Position, weighChoices } from './choices';

export type { Position } from './choices';

export interface Advice {
  /** Of equally good bets, those with the most on hand 0, then the most on hand 1, and so on. */
  readonly bets: readonly Bet[];
  /** In dollars, from these bets and from best play on the streets that remain. */
  readonly expectedNet: number;
}

/** The exactly best bets for this street. */
export function advise(position: Position): Advice {
  const choices = weighChoices(position);
  return { bets: choices.best, expectedNet: choices.expectedNet(choices.best) };
}
