import type { Database } from './database';

const ROWS_A_SLICE = 250;

const PRIMARY_KEYS = {
  actions: 'session_id, version',
  game_sessions: 'id',
  idempotency_keys: 'scope, key',
  ledger_entries: 'player_id, number',
  login_attempts: 'key',
  tokens: 'hash',
};

export interface Removal {
  readonly table: keyof typeof PRIMARY_KEYS;
  /** Which rows go, given a value in $1. */
  readonly condition: string;
  /** The index that finds them, if not the primary key. A table scan would reread the deleted rows each time. */
  readonly order?: string;
  readonly rowsASlice?: number;
}

/**
 * Deletes in short statements that skip locked rows, so that others use the database between them.
 * Gives false if it was told to stop before the end.
 */
export async function removeInSlices(
  database: Database,
  { table, condition, order = PRIMARY_KEYS[table], rowsASlice = ROWS_A_SLICE }: Removal,
  value: unknown,
  mustStop: () => boolean,
): Promise<boolean> {
  const key = PRIMARY_KEYS[table];
  const sql = `
    DELETE FROM ${table} WHERE (${key}) IN (
      SELECT ${key} FROM ${table} WHERE ${condition}
      ORDER BY ${order} LIMIT ${rowsASlice} FOR UPDATE SKIP LOCKED)
    RETURNING 1`;
  while (!mustStop()) {
    if ((await database.query(sql, [value])).length < rowsASlice) return true;
  }
  return false;
}
