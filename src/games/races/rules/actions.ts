import { type Draw, DRAW_FIELDS } from '../../../core/game';
import { invalid } from '../../../core/input-error';
import { type Cents, DOLLAR, moneyUpTo } from '../../../core/money';
import {
  checked,
  firstRepeat,
  integer,
  listOf,
  nameOf,
  objectOf,
  oneOf,
  optional,
  type Shape,
  withDefault,
} from '../../../core/parsers';
import { itemAt } from '../../../core/random';
import { type Course, MAX_LAPS, MIN_LAPS, TRACK_NAMES } from './course';
import { type Horse, HORSES, type Order } from './horses';
import { ODDS_RULES, type OddsRule } from './odds';

export const MAX_WAGER: Cents = 1_000_000 * DOLLAR;

export interface RacesOptions {
  readonly oddsRule: OddsRule;
}

export interface Bet {
  readonly horse: Horse;
  readonly wager: Cents;
}

export interface StartRequest extends Course, Draw {
  readonly outcome?: { readonly order: Order };
}

export type RacesAction =
  | (Bet & { readonly type: 'bet' })
  | { readonly type: 'withdraw' }
  | (StartRequest & { readonly type: 'start' });

export const horse = nameOf(HORSES);

const order = checked(listOf(horse, HORSES.length, HORSES.length, 'horses'), (horses) => {
  const repeat = firstRepeat(horses);
  if (repeat >= 0) throw invalid(`repeats ${itemAt(horses, repeat)}: name each horse once`, repeat);
});

export const OPTION_FIELDS: Shape<RacesOptions> = {
  oddsRule: withDefault(oneOf(ODDS_RULES), 'fixed'),
};

export const BET_FIELDS: Shape<Bet> = { horse, wager: moneyUpTo(MAX_WAGER) };

export const START_FIELDS: Shape<StartRequest> = {
  laps: withDefault(integer(MIN_LAPS, MAX_LAPS), MIN_LAPS),
  track: withDefault(oneOf(TRACK_NAMES), 'oval'),
  ...DRAW_FIELDS,
  outcome: optional(objectOf({ order })),
};
