import {
  type ActionType,
  type CloseReason,
  type Game,
  type GameName,
  type GameTypes,
} from '../core/game';
import { hashServerSeed } from '../core/hmac-random';
import { formatMoney } from '../core/money';
import type { Seed } from '../core/seed';
import { legalActions, type Mode, type Table } from '../core/table';
import type { Opening } from '../storage/entities/game-session.entity';
import { formatId } from '../platform/ids';
import type { Day } from '../accounts/wallets/standings';

export const SESSION_STATUSES = ['open', 'closed'] as const;
export type SessionStatus = (typeof SESSION_STATUSES)[number];

/** A table, with what the rules do not know: its id, its owner and its times. */
export interface GameSession<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly game: GameName;
  readonly rulesVersion: number;
  readonly playerId: number | null;
  readonly opening: Opening;
  /** In ranked play, its balance is the wallet's. */
  readonly table: Table<T>;
  readonly countedOn: Day | null;
  readonly createdAt: Date;
  readonly updatedAt: Date;
}

export interface Fairness {
  readonly serverSeedHash: string;
  readonly serverSeed: string | null;
}

export interface SessionView {
  readonly id: string;
  readonly game: GameName;
  readonly mode: Mode;
  readonly rulesVersion: number;
  readonly status: SessionStatus;
  readonly closeReason: CloseReason | null;
  readonly version: number;
  readonly seed: Seed | null;
  readonly fairness: Fairness | null;
  readonly balance: string;
  readonly net: string;
  readonly actions: readonly ActionType[];
  readonly createdAt: string;
  readonly updatedAt: string;
}

export type ViewOf<T extends GameTypes> = SessionView &
  T['stateView'] & { readonly round: T['roundView'] | null };

export function viewSession<T extends GameTypes>(
  game: Game<T>,
  session: GameSession<T>,
): ViewOf<T> {
  const { table } = session;
  const round = game.latestRound(table.state);
  return {
    id: formatId('ses', session.id),
    game: game.name,
    mode: table.generator.mode,
    rulesVersion: session.rulesVersion,
    status: statusOf(table),
    closeReason: table.closeReason,
    version: table.version,
    seed: session.opening.seed,
    fairness: viewFairness(table),
    balance: formatMoney(table.balance ?? 0),
    net: formatMoney(table.net),
    actions: legalActions(game, table),
    round: round && game.viewRound(round),
    ...game.viewState(table.state),
    createdAt: session.createdAt.toISOString(),
    updatedAt: session.updatedAt.toISOString(),
  };
}

export function statusOf({ closeReason }: Pick<Table, 'closeReason'>): SessionStatus {
  return closeReason === null ? 'open' : 'closed';
}

/** The only place where a server seed leaves, and only once no draw can follow. */
export function viewFairness({ generator, closeReason }: Table): Fairness | null {
  if (generator.mode !== 'ranked') return null;
  const { serverSeed } = generator;
  return {
    serverSeedHash: hashServerSeed(serverSeed),
    serverSeed: closeReason === null ? null : serverSeed,
  };
}
