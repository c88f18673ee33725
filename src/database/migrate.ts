import { MigrationExecutor } from 'typeorm';
import { MINUTE_MS } from '../runtime/clock';
import type { Database } from './database';
import { FirstSchema1798156800000 } from './migrations/1798156800000-first-schema';

export const MIGRATIONS = [FirstSchema1798156800000];

const MIGRATION_LOCK = 0x74726966;
const MIGRATION_LIMIT_MS = 10 * MINUTE_MS;

/** Servers that start together take turns here. The lock ends with the transaction, as PgBouncer needs. */
export function migrate(database: Database): Promise<void> {
  return database.transaction(async (manager) => {
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const executor = new MigrationExecutor(database.dataSource, manager.queryRunner);
    const known = MIGRATIONS.map(({ name }) => name);
    const newer = (await executor.getExecutedMigrations()).find(
      ({ name }) => !known.includes(name),
    );
    if (newer) {
      throw new Error(
        `A newer release of Trifecta has migrated this database (${newer.name}). Upgrade Trifecta to open it.`,
      );
    }
    await executor.executePendingMigrations();
  }, MIGRATION_LIMIT_MS);
}
