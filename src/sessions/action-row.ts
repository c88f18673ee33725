import {
  COUNTED_ROUNDS_A_DAY,
  type Day,
  dayOf,
  OVERALL,
  periodKey,
  PERIODS,
  type Score,
} from '../accounts/wallets/standings';
import { post } from '../accounts/wallets/wallet';
import type { Applied } from '../core/apply';
import type { Action, Game } from '../core/game';
import type { RowOf } from '../storage/columns';
import { KEY_LIFETIME_MS, type KeyedRequest } from '../storage/idempotency.repository';
import type { ContestEntry } from './contest-entry';
import type { GameSession } from './game-session';
import type { Snapshot } from './sessions.repository';
import { COLUMNS, ENTRY_COLUMNS, KEYED_COLUMNS, RANKED_COLUMNS } from './store-actions.sql';

/** All that one accepted action changes, as the statement takes it. It is stored whole or not at all. */
export type ActionWrite = RowOf<typeof COLUMNS> &
  Partial<RowOf<typeof RANKED_COLUMNS> & RowOf<typeof KEYED_COLUMNS> & RowOf<typeof ENTRY_COLUMNS>>;

export function playedColumns(
  session: GameSession,
  action: Action,
  applied: Applied,
): RowOf<typeof COLUMNS> {
  const { table } = session;
  const { wagered, paid, refunded, finished } = applied;
  return {
    id: session.id,
    version: table.version,
    state: table.state,
    generator: table.generator,
    balance: table.generator.mode === 'ranked' ? null : table.balance,
    net: table.net,
    rounds: table.rounds,
    close_reason: table.closeReason,
    counted_on: null,
    at: session.updatedAt,
    action,
    round_number: finished?.number ?? table.rounds + 1,
    round: finished,
    wagered,
    paid,
    refunded,
    wallet_version: null,
  };
}

/** What a ranked action does to the wallet and the standings. */
export function rankedColumns(
  game: Game,
  before: Snapshot,
  applied: Applied,
  now: Date,
): Partial<ActionWrite> & { score?: Score | null } {
  const { session, wallet } = before;
  if (!wallet) return {};
  const amounts = [
    ['wager', -applied.wagered],
    ['payout', applied.paid],
    ['refund', applied.refunded],
  ] as const;
  const stakeChange = game.atStake(applied.table.state) - game.atStake(session.table.state);
  const posting = post(wallet, amounts, stakeChange);
  const score = scoreOf(game, before, applied, dayOf(now));
  return {
    player_id: session.playerId,
    wallet: posting.wallet,
    wallet_version: posting.wallet.walletVersion,
    entries: posting.entries,
    counted_on: applied.finished ? null : (score?.day ?? session.countedOn),
    score,
    games: score && [game.name, OVERALL],
    periods: score && PERIODS.map((period) => periodKey(period, score.day)),
  };
}

export function keyedColumns(
  keyed: KeyedRequest,
  response: object,
  now: Date,
): RowOf<typeof KEYED_COLUMNS> {
  const expiry = new Date(now.getTime() + KEY_LIFETIME_MS);
  return { key: keyed.text, request_hash: keyed.requestHash, response, expires_at: expiry };
}

export function entryColumns(
  entry: ContestEntry,
  { needsOpenStep }: { needsOpenStep: boolean },
): RowOf<typeof ENTRY_COLUMNS> {
  return {
    contest_id: needsOpenStep ? entry.contestId : null,
    closed_step: entry.contest.closedStep,
    entry_step: entry.step,
    is_open: entry.isOpen,
    is_ready: entry.isReady,
    settled_net: entry.net,
    settled_rounds: entry.rounds,
    expected_loss: entry.expectedLoss,
  };
}

/**
 * A round counts from its first draw, on that day. Until it is decided its stake counts as lost, so
 * leaving it unfinished gains nothing, and each later change goes to the same day.
 */
function scoreOf(
  game: Game,
  { session }: Snapshot,
  { table, finished }: Applied,
  today: Day,
): Score | null {
  const round = game.latestRound(table.state);
  if (!round) return null;
  const roundNet = round.payout - round.wager;
  // A best round can only rise, so a round that may still cost more is not one yet.
  const bestRound = finished || game.hasFixedStake ? roundNet : null;
  if (round.number !== game.latestRound(session.table.state)?.number) {
    const counts = round.wager > 0 && session.countedToday < COUNTED_ROUNDS_A_DAY;
    return counts ? { day: today, net: roundNet, rounds: 1, bestRound } : null;
  }
  const net = table.net - session.table.net;
  return session.countedOn && (finished || net !== 0)
    ? { day: session.countedOn, net, rounds: 0, bestRound }
    : null;
}
