import type { GameTypes } from './game';
import type { Table } from './table';

/**
 * How a room plays a game in step. Step 1 starts the contest, and each later one closes the betting
 * and plays on for everyone.
 */
export interface Together<T extends GameTypes = GameTypes> {
  /** The actions that only the service plays. */
  readonly serviceActions: readonly T['action']['type'][];
  /** The step that ends a contest of so many rounds. */
  lastStep(rounds: number): number;
  /** The last step that this table has been played through. */
  stepOf(table: Table<T>): number;
  /** The service's next action towards the coming step. It also bets for someone who has not. */
  nextAction(state: T['state']): T['action'];
  /** In a game where betting is compulsory: how often the service bet for the entrant in the latest round. */
  automaticActions?(state: T['state']): number;
  hasBet(state: T['state']): boolean;
  takesBets(state: T['state']): boolean;
  /** How long a screen needs to show the step that led here. */
  showMs(state: T['state']): number;
  /** A round as everyone may see it: its draws, and nobody's bets. */
  withoutBets(round: T['round']): T['round'];
}
