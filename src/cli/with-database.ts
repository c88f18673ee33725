import 'reflect-metadata';
import type { Database } from '../database/database';
import { hasEmbedded } from '../database/embedded/embedded';
import { openDatabase } from '../database/open';
import { UsageError } from './command';
import { settingsFromEnvironment } from './environment';

/** Opens the database that `serve` would, for as long as a command works on it. */
export async function withDatabase<T>(
  { mayBeNew }: { mayBeNew: boolean },
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const settings = settingsFromEnvironment();
  // A mistyped folder must not pass for a clean audit or a finished backup.
  if (!mayBeNew && !settings.DATABASE_URL && !hasEmbedded(settings.DATA_DIR)) {
    throw new UsageError(
      `There is no database in DATA_DIR ${settings.DATA_DIR}. Set DATA_DIR or DATABASE_URL.`,
    );
  }
  const database = await openDatabase(settings);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
