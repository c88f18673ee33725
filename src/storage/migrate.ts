import { type EntityManager, MigrationExecutor } from 'typeorm';
import { MINUTE_MS } from '../platform/clock';
import { type Database, rows } from './database';
import { MIGRATIONS } from './migrations';

const MIGRATION_LOCK = 0x74726966;
const MIGRATION_LIMIT_MS = 10 * MINUTE_MS;

/** SQL_ASCII keeps whatever bytes it is given. Any other encoding lacks letters of some names. */
const WHOLE_ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** Trifecta has stored nothing in a place where its data was expected. */
export class NoDataError extends Error {}

/** Servers that start together take turns here. The lock ends with the transaction, as PgBouncer needs. */
export function migrate(database: Database, { mayBeNew }: { mayBeNew: boolean }): Promise<void> {
  return database.transaction(async (manager) => {
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    await refuseNarrowEncoding(manager);
    const executor = new MigrationExecutor(database.dataSource, manager.queryRunner);
    const executed = (await executor.getExecutedMigrations()).map(({ name }) => name);
    if (!mayBeNew && executed.length === 0) {
      throw new NoDataError(`There is no Trifecta data in ${database.description}.`);
    }
    refuseUnknownMigrations(executed);
    await executor.executePendingMigrations();
  }, MIGRATION_LIMIT_MS);
}

async function refuseNarrowEncoding(manager: EntityManager): Promise<void> {
  const [setting] = await rows<{ server_encoding: string }>(manager, 'SHOW server_encoding');
  if (setting && !WHOLE_ENCODINGS.includes(setting.server_encoding)) {
    throw new Error(
      `This database's encoding is ${setting.server_encoding}, which cannot hold every name. Create one with ENCODING 'UTF8'.`,
    );
  }
}

function refuseUnknownMigrations(executed: readonly string[]): void {
  const known = MIGRATIONS.map(({ name }) => name);
  const unknown = executed.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new Error(
    executed.some((name) => known.includes(name))
      ? `A newer release of Trifecta has migrated this database (${unknown}). Upgrade Trifecta to open it.`
      : `Another application has migrated this database (${unknown}). Give Trifecta one of its own.`,
  );
}
