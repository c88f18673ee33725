import type { Game } from '../../core/game';
import { formatMoney } from '../../core/money';
import { MINUTE_MS } from '../../platform/clock';
import { type Database, rows } from '../../storage/database';
import { checksFor, type Figure } from './checks';

const BATCH_SIZE = 200;
const STATEMENT_LIMIT_MS = 10 * MINUTE_MS;

export interface AuditBatch {
  readonly of: 'players' | 'game sessions';
  readonly done: number;
  readonly total: number;
  /** One sentence for each difference in this batch. */
  readonly differences: readonly string[];
}

/** Recomputes every balance and standing from the logs, a batch at a time. */
export async function* audit(
  database: Database,
  games: readonly Game[],
): AsyncIterable<AuditBatch> {
  const checks = checksFor(games);
  yield* auditTable(database, 'players', 'players', checks.players);
  yield* auditTable(database, 'game_sessions', 'game sessions', checks.game_sessions);
}

async function* auditTable(
  database: Database,
  table: string,
  of: AuditBatch['of'],
  checks: string[],
) {
  const query = <Row>(sql: string, ...parameters: unknown[]) =>
    database.transaction(async (manager) => {
      // Compiling these statements would take longer than running them.
      await manager.query('SET LOCAL jit = off');
      return rows<Row>(manager, sql, parameters);
    }, STATEMENT_LIMIT_MS);
  const idsAfter = async (last?: unknown) => {
    const [where, parameters] = last === undefined ? ['', []] : ['WHERE id > $1', [last]];
    const sql = `SELECT id FROM ${table} ${where} ORDER BY id LIMIT ${BATCH_SIZE}`;
    return (await query<{ id: unknown }>(sql, ...parameters)).map(({ id }) => id);
  };

  const [{ total } = { total: 0 }] = await query<{ total: number }>(
    `SELECT count(*) AS total FROM ${table}`,
  );
  let done = 0;
  for (let ids = await idsAfter(); ids.length > 0; ids = await idsAfter(ids.at(-1))) {
    const figures: Figure[][] = [];
    for (const check of checks) figures.push(await query<Figure>(check, ids));
    done += ids.length;
    yield { of, done, total: Math.max(done, total), differences: figures.flat().map(describe) };
  }
}

function describe({ subject, figure, isMoney, stored, logged }: Figure): string {
  const show = (value: number | null) => {
    if (value === null) return 'nothing';
    return isMoney ? formatMoney(value) : String(value);
  };
  return `${subject}: the ${figure} is ${show(stored)}, but the logs give ${show(logged)}.`;
}
