import { Refusal } from '../../core/refusal';
import { SqlError } from '../../storage/database';

const UNIQUE_VIOLATION = '23505';

/** Waits for a change that stores a name, and refuses with `detail` if the name is someone else's. */
export async function refusingTakenName<T>(change: Promise<T>, detail: string): Promise<T> {
  try {
    return await change;
  } catch (error) {
    throw error instanceof SqlError && error.state === UNIQUE_VIOLATION
      ? new Refusal('name_taken', detail)
      : error;
  }
}
