import { type ActionType, type Game, RULES_VERSION } from '../game';
import { InputError, invalid } from '../input-error';
import type { Cents } from '../money';
import {
  expected,
  isAbsent,
  isObject,
  listOf,
  objectOf,
  oneOf,
  optional,
  type Parser,
  unknownFields,
} from '../parsers';
import { type Seed, seed } from '../seed';
import { bankroll, DEFAULT_BANKROLL, type Origin, refuseFieldsOfOtherMode } from '../table';
import { checkLayout } from './claims';

const MAX_TEXT_LENGTH = 256;

export interface Fairness {
  readonly serverSeedHash: string;
  readonly serverSeed: string;
}

/** A request that some server was sent, and what the record says became of it. */
export interface RecordedAction {
  readonly type: ActionType;
  /** Still unparsed: a wrong wager is part of the story, not a fault of the record. */
  readonly body: Record<string, unknown>;
  readonly refused: string | null;
}

export interface GameRecord {
  readonly origin: Origin;
  readonly fairness: Fairness | null;
  readonly options: object;
  readonly bankroll: Cents | null;
  readonly actions: readonly RecordedAction[];
  readonly rounds: readonly unknown[] | null;
}

interface RecordFields {
  readonly game?: string;
  readonly rulesVersion?: number;
  readonly seed?: Seed;
  readonly fairness?: Fairness;
  readonly bankroll?: Cents;
  readonly actions: readonly RecordedAction[];
  readonly rounds?: readonly unknown[];
}

/** Checks that a record is well formed. Whether it is true is for the replay to say. */
export function parseRecord(game: Game, value: Record<string, unknown>): GameRecord {
  const fields = objectOf<RecordFields>({
    game: optional(oneOf([game.name])),
    rulesVersion: optional(rulesVersion),
    seed: optional(seed),
    fairness: optional(fairness),
    bankroll: optional(bankroll),
    ...game.optionFields,
    actions: anyNumberOf(recordedAction(game), 'actions'),
    rounds: optional(anyNumberOf(claimedRound(game), 'rounds')),
  })(value);
  const options = Object.entries(fields).filter(([name]) => name in game.optionFields);
  return {
    origin: originOf(fields),
    fairness: fields.fairness ?? null,
    options: Object.fromEntries(options),
    bankroll: fields.fairness ? null : (fields.bankroll ?? DEFAULT_BANKROLL),
    actions: fields.actions,
    rounds: fields.rounds ?? null,
  };
}

/** The fields of each request that a game session takes, by its type. */
export function requestFields(game: Game): Map<ActionType, object> {
  return new Map(Object.entries({ ...game.actionFields, close: {} }) as [ActionType, object][]);
}

function originOf(fields: RecordFields): Origin {
  if (fields.fairness) {
    refuseFieldsOfOtherMode('ranked', fields);
    return { serverSeed: fields.fairness.serverSeed };
  }
  if (fields.seed === undefined) {
    throw invalid('is required: send the opening seed, or fairness for ranked play', 'seed');
  }
  return { seed: fields.seed };
}

const rulesVersion: Parser<number> = (value) => {
  if (value !== RULES_VERSION) {
    throw expected(`${RULES_VERSION}, the version of the rules that this release plays`, value);
  }
  return value;
};

function shortText(what: string): Parser<string> {
  return (value) => {
    if (typeof value !== 'string' || value === '' || value.length > MAX_TEXT_LENGTH) {
      throw expected(what, value);
    }
    return value;
  };
}

const fairness = objectOf<Fairness>({
  serverSeedHash: shortText('the hash that was published at opening'),
  serverSeed: shortText('the server seed that was revealed at closing'),
});

function anyNumberOf<T>(parse: Parser<T>, what: string): Parser<T[]> {
  const list = listOf(parse, 0, Infinity, what);
  return (value) => {
    if (!Array.isArray(value)) throw expected(`a list of ${what}`, value);
    return list(value);
  };
}

function recordedAction(game: Game): Parser<RecordedAction> {
  const requests = requestFields(game);
  const heading = objectOf<{ type: ActionType; refused?: string }>({
    type: oneOf([...requests.keys()]),
    // Any code: one that we do not know is a difference in the server under test.
    refused: optional(shortText('an error code, such as "insufficient_funds"')),
  });
  return (value) => {
    if (!isObject(value)) throw expected('an object with a type', value);
    const { type: writtenType, refused: writtenCode, ...body } = value;
    const { type, refused = null } = heading({ type: writtenType, refused: writtenCode });
    if (refused === null) {
      // Most likely a slip of the record's author, who needs to hear the field's name.
      const known = ['type', ...Object.keys(requests.get(type) ?? {}), 'refused'];
      const faults = unknownFields(body, known);
      if (faults.length > 0) throw new InputError(faults);
    }
    return { type, body, refused };
  };
}

function claimedRound(game: Game): Parser<unknown> {
  return (value) => {
    checkLayout(game.roundOutline, value, []);
    if (Object.values(value as object).every(isAbsent)) {
      throw invalid('is empty, so it would match any round: send at least one of its fields');
    }
    return value;
  };
}
