import type { Action, ActionType, Close, CloseReason, Game, GameTypes, Step } from './game';
import { HmacRandom } from './hmac-random';
import { type Fault, InputError } from './input-error';
import { JavaRandom } from './java-random';
import { type Cents, DOLLAR, formatMoney, moneyUpTo } from './money';
import { Refusal } from './refusal';
import type { Seed } from './seed';

export const MAX_ROUNDS = 2000;
export const DEFAULT_BANKROLL: Cents = 100 * DOLLAR;
export const MAX_BANKROLL: Cents = 1_000_000 * DOLLAR;

export const bankroll = moneyUpTo(MAX_BANKROLL);

export const MODES = ['practice', 'ranked'] as const;
export type Mode = (typeof MODES)[number];

/** Where the next draw comes from. Never shown: a ranked one is the secret. */
export type Generator =
  | { readonly mode: 'practice'; readonly state: number }
  | { readonly mode: 'ranked'; readonly serverSeed: string };

/** A game session as the rules see it: no id, no owner and no clock. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  readonly generator: Generator;
  /** `null` where funds are not checked: at the console, and in the replay of a shared wallet. */
  readonly balance: Cents | null;
  readonly net: Cents;
  /** Finished rounds. */
  readonly rounds: number;
  /** Accepted actions. */
  readonly version: number;
  readonly closeReason: CloseReason | null;
}

/** An accepted action: the table after it, and what it moved. */
export interface Move<T extends GameTypes = GameTypes> {
  readonly table: Table<T>;
  readonly wagered: Cents;
  readonly paid: Cents;
  readonly refunded: Cents;
  readonly finished: T['round'] | null;
}

export type Origin = { readonly seed: Seed } | { readonly serverSeed: string };

export function openTable<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  origin: Origin,
  balance: Cents | null,
): Table<T> {
  const blank = { balance, net: 0, rounds: 0, version: 0, closeReason: null };
  if ('serverSeed' in origin) {
    const state = game.open(options, new HmacRandom(origin.serverSeed, '', 0));
    return { ...blank, state, generator: { mode: 'ranked', serverSeed: origin.serverSeed } };
  }
  // Opening draws have a generator of their own, so the first round depends on the seed alone.
  const state = game.open(options, JavaRandom.fromSeed(~BigInt(origin.seed)));
  return {
    ...blank,
    state,
    generator: { mode: 'practice', state: JavaRandom.fromSeed(origin.seed).state },
  };
}

/**
 * Plays one action, or throws the first `Refusal` that applies. Live play, replays and the console
 * all come through here. Closing a closed table gives the same table back.
 */
export function apply<T extends GameTypes>(
  game: Game<T>,
  table: Table<T>,
  action: T['action'] | Close,
): Move<T> {
  refuseFieldsOfOtherMode(table.generator.mode, action);
  if (table.closeReason !== null) {
    if (action.type === 'close') return { table, wagered: 0, paid: 0, refunded: 0, finished: null };
    throw new Refusal(
      'session_closed',
      `This game session is closed (${table.closeReason}). Open a new one to play on.`,
    );
  }
  if (action.type === 'close')
    return settle(table, { ...game.close(table.state), closes: 'player' });

  const { generator, net } = table;
  const roundNumber = table.rounds + 1;
  if (generator.mode === 'ranked') {
    const random = new HmacRandom(generator.serverSeed, action.clientSeed ?? '', roundNumber);
    return settle(table, game.play(table.state, action, { random, roundNumber, net }));
  }
  const random =
    action.seed === undefined ? new JavaRandom(generator.state) : JavaRandom.fromSeed(action.seed);
  const step = game.play(table.state, action, { random, roundNumber, net });
  return settle(table, step, { mode: 'practice', state: random.state });
}

export function legalActions<T extends GameTypes>(game: Game<T>, table: Table<T>): ActionType[] {
  if (table.closeReason !== null) return [];
  return [...game.legalActions(table.state, table.balance ?? Infinity), 'close'];
}

function settle<T extends GameTypes>(
  table: Table<T>,
  step: Step<T>,
  generator = table.generator,
): Move<T> {
  const { state, wagered = 0, paid = 0, refunded = 0, finished = null } = step;
  if (table.balance !== null && wagered > table.balance) {
    throw new Refusal(
      'insufficient_funds',
      `This takes ${formatMoney(wagered)}, but the balance is ${formatMoney(table.balance)}.`,
    );
  }
  const change = paid + refunded - wagered;
  const rounds = table.rounds + (finished ? 1 : 0);
  const next = {
    state,
    generator,
    balance: table.balance === null ? null : table.balance + change,
    net: table.net + change,
    rounds,
    version: table.version + 1,
    closeReason: step.closes ?? (rounds === MAX_ROUNDS ? ('round_limit' as const) : null),
  };
  return { table: next, wagered, paid, refunded, finished };
}

const REFUSED_FIELDS = {
  practice: {
    fields: ['clientSeed'],
    complaint: 'is for ranked play only: in practice, send a seed',
  },
  ranked: {
    fields: ['seed', 'outcome', 'bankroll'],
    complaint: 'is for practice only: leave it out in ranked play',
  },
} as const;

export function refuseFieldsOfOtherMode(
  mode: Mode,
  request: Omit<Action, 'type'> & { readonly bankroll?: Cents },
): void {
  const { fields, complaint } = REFUSED_FIELDS[mode];
  const faults: Fault[] = fields
    .filter((field) => request[field] !== undefined)
    .map((field) => ({ path: [field], complaint }));
  if (faults.length > 0) throw new InputError(faults);
}
