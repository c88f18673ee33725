import { InputError } from '../core/input-error';
import { readSettings, type Settings } from '../platform/settings';
import { UsageError } from '../platform/usage-error';

export const DATABASE_VARIABLES = `  DATABASE_URL             A PostgreSQL to use in place of the embedded database
  DATA_DIR                 The embedded database's folder, or :memory: (./.trifecta)`;

export function settingsFromEnvironment(): Settings {
  try {
    return readSettings(process.env);
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.message) : error;
  }
}
