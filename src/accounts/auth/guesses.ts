import { Injectable } from '@nestjs/common';
import { itemAt } from '../../core/random';
import { Refusal } from '../../core/refusal';
import { Database } from '../../storage/database';
import { LoginAttemptRow } from '../../storage/entities/login-attempt.entity';
import { Clock, MINUTE_MS, SECOND_MS } from '../../platform/clock';
import { sha256 } from '../../platform/sha256';
import { Turns } from '../../platform/turns';

const MAX_GUESSES = 10;
const WINDOW_MS = 15 * MINUTE_MS;

const COUNT_GUESS = `
  INSERT INTO login_attempts AS a (key, attempts, expires_at) VALUES ($1, 1, $3)
  ON CONFLICT (key) DO UPDATE SET
    attempts = CASE WHEN a.expires_at > $2 THEN a.attempts + 1 ELSE 1 END,
    expires_at = CASE WHEN a.expires_at > $2 THEN a.expires_at ELSE $3 END
  RETURNING attempts, expires_at AS "expiresAt"`;

/**
 * Throttles wrong passwords. The count is in the database, so it holds across servers, and it is
 * for one name from one address, so a stranger locks out nobody but themselves.
 */
@Injectable()
export class Guesses {
  private readonly turns = new Turns();

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** `check` throws on a wrong password. A guess is counted first, so that a burst cannot outrun it. */
  take<T>(nameKey: string, address: string, check: () => Promise<T>): Promise<T> {
    const key = sha256(JSON.stringify([nameKey, address]));
    return this.turns.take(key, async () => {
      await this.count(key);
      const result = await check();
      await this.database.use((manager) => manager.delete(LoginAttemptRow, { key }));
      return result;
    });
  }

  private async count(key: string): Promise<void> {
    const now = this.clock.now();
    const parameters = [key, now, this.clock.after(WINDOW_MS)];
    const counted = await this.database.query<LoginAttemptRow>(COUNT_GUESS, parameters);
    const { attempts, expiresAt } = itemAt(counted, 0);
    if (attempts <= MAX_GUESSES) return;
    const seconds = Math.ceil((expiresAt.getTime() - now.getTime()) / SECOND_MS);
    throw new Refusal(
      'rate_limited',
      `There were ${MAX_GUESSES} wrong passwords for this name from your address. Wait ${seconds} s.`,
      seconds,
    );
  }
}
