import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { itemAt } from '../../core/random';
import { Batcher } from '../../storage/batcher';
import { Database } from '../../storage/database';
import { LoginAttemptRow } from '../../storage/entities/login-attempt.entity';

const COUNT_GUESS = `
  INSERT INTO login_attempts AS a (key, attempts, expires_at) VALUES ($1, $4, $3)
  ON CONFLICT (key) DO UPDATE SET
    attempts = CASE WHEN a.expires_at > $2 THEN a.attempts + $4 ELSE $4 END,
    expires_at = CASE WHEN a.expires_at > $2 THEN a.expires_at ELSE $3 END
  RETURNING attempts, expires_at AS "expiresAt"`;

@Injectable()
export class LoginAttemptsRepository {
  /** Batched, since a whole class may log in at once. */
  private readonly reads = new Batcher(async (keys: string[]) => {
    const found = await this.database.use((manager) =>
      manager.findBy(LoginAttemptRow, { key: In(keys) }),
    );
    return keys.map((key) => found.find((row) => row.key === key));
  });

  constructor(private readonly database: Database) {}

  async find(key: string, now: Date): Promise<LoginAttemptRow | null> {
    const row = await this.reads.submit(key);
    return row && row.expiresAt > now ? row : null;
  }

  /** Adds to the count. A count that has expired starts again, and then lasts until `expiry`. */
  async count(
    key: string,
    now: Date,
    expiry: Date,
    added = 1,
  ): Promise<Omit<LoginAttemptRow, 'key'>> {
    const parameters = [key, now, expiry, added];
    return itemAt(await this.database.query<LoginAttemptRow>(COUNT_GUESS, parameters), 0);
  }

  async clearAll(manager: EntityManager, prefix: string): Promise<void> {
    await manager.query('DELETE FROM login_attempts WHERE starts_with(key, $1)', [prefix]);
  }

  async clear(key: string): Promise<void> {
    await this.database.use((manager) => manager.delete(LoginAttemptRow, { key }));
  }
}
