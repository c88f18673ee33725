import 'reflect-metadata';
import { UsageError } from '../platform/usage-error';
import type { Database } from '../storage/database';
import { NoDataError } from '../storage/migrate';
import { openDatabase } from '../storage/open';
import { settingsFromEnvironment } from './environment';

/** Opens the database that `serve` would, for as long as a command works on it. */
export async function withDatabase<T>(
  { mayBeNew }: { mayBeNew: boolean },
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const settings = settingsFromEnvironment();
  const database = await openDatabase(settings, { mayBeNew }).catch((error: unknown) => {
    if (!(error instanceof NoDataError)) throw error;
    throw new UsageError(`${error.message} Check DATA_DIR and DATABASE_URL.`);
  });
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
