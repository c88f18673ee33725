import { InputError } from '../core/input-error';
import { readSettings, type Settings } from '../platform/settings';
import { UsageError } from '../platform/usage-error';

export function settingsFromEnvironment(): Settings {
  try {
    return readSettings(process.env);
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.message) : error;
  }
}
