import type { Bet } from './actions';
import { type Position, weighChoices } from './choices';

/** The optimal bets for this street, and the expected net in dollars of optimal play from here. */
export function advise(position: Position): { bets: readonly Bet[]; expectedNet: number } {
  const choices = weighChoices(position);
  return { bets: choices.best, expectedNet: choices.expectedNet(choices.best) };
}
