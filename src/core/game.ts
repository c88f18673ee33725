import { type Cents, formatMoney } from './money';
import type { Outline } from './outline';
import { optional, type Shape } from './parsers';
import type { Random } from './random';
import { clientSeed, type Seed, seed } from './seed';

export const RULES_VERSION = 1;

export const GAME_NAMES = ['slots', 'races', 'poker'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const ACTION_TYPES = [
  'pull',
  'bet',
  'withdraw',
  'start',
  'deal',
  'advance',
  'close',
] as const;
export type ActionType = (typeof ACTION_TYPES)[number];

export const CLOSE_REASONS = ['player', 'loss_limit', 'round_limit'] as const;
export type CloseReason = (typeof CLOSE_REASONS)[number];

/** What a request that draws may say about its draw. */
export interface Draw {
  readonly seed?: Seed;
  readonly clientSeed?: string;
}

export const DRAW_FIELDS: Shape<Draw> = { seed: optional(seed), clientSeed: optional(clientSeed) };

export interface Action extends Draw {
  readonly type: ActionType;
  readonly outcome?: object;
}

export interface Close extends Action {
  readonly type: 'close';
}

export const CLOSE: Close = { type: 'close' };

export interface Round {
  readonly number: number;
  readonly wager: Cents;
  readonly payout: Cents;
}

export interface RoundView {
  readonly number: number;
  readonly wager: string;
  readonly payout: string;
  readonly net: string;
}

/** The types that one game fills in. State, actions and rounds are stored, so they are plain JSON. */
export interface GameTypes {
  options: object;
  state: object;
  action: Action;
  round: Round;
  stateView: object;
  roundView: RoundView;
}

/** What a game may know of the game session around it. */
export interface Turn {
  readonly random: Random;
  /** The number of the round in progress, or of the next one. */
  readonly roundNumber: number;
  readonly net: Cents;
}

export interface Step<T extends GameTypes> {
  readonly state: T['state'];
  readonly wagered?: Cents;
  readonly paid?: Cents;
  readonly refunded?: Cents;
  readonly finished?: T['round'];
  readonly closes?: CloseReason;
}

/** A game is these pure functions. Funds, seeds, limits and storage are written once, around them. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly name: GameName;
  /** The action that draws a round. */
  readonly drawsOn: ActionType;
  readonly optionFields: Shape<T['options']>;
  /** The fields of each action's request, by its type. */
  readonly actionFields: Readonly<Partial<Record<ActionType, object>>>;
  /** The fields of a round's view, against which a record's rounds are read. */
  readonly roundOutline: Outline;

  open(options: T['options'], random: Random): T['state'];
  /** What is legal and affordable now, `close` aside. */
  legalActions(state: T['state'], balance: Cents): ActionType[];
  /** Throws a `Refusal` for an action that the rules do not allow now. */
  play(state: T['state'], action: T['action'], turn: Turn): Step<T>;
  /** Refunds or forfeits what is at stake. */
  close(state: T['state']): Step<T>;
  atStake(state: T['state']): Cents;
  /** The round in progress, else the last. */
  latestRound(state: T['state']): T['round'] | null;

  /** What a player may see: never an undealt card. */
  viewState(state: T['state']): T['stateView'];
  viewRound(round: T['round']): T['roundView'];
  /** The action as a request would send it. */
  viewAction(action: T['action']): object;
}

export function viewTotals({ wager, payout }: Round): Omit<RoundView, 'number'> {
  return {
    wager: formatMoney(wager),
    payout: formatMoney(payout),
    net: formatMoney(payout - wager),
  };
}
