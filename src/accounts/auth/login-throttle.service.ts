import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock, MINUTE_MS } from '../../platform/clock';
import { KeyedMutex } from '../../platform/keyed-mutex';
import { sha256 } from '../../platform/sha256';
import { lockedOut } from './code-throttle.service';
import { LoginAttemptsRepository } from './login-attempts.repository';

const PASSWORDS = { plural: 'passwords for this name', most: 10 };
const WINDOW_MS = 15 * MINUTE_MS;

/**
 * Throttles wrong passwords. The count is in the database, so it holds across servers, and it is
 * for one name from one guesser: an address, or a `Device` that has logged in before.
 */
@Injectable()
export class LoginThrottleService {
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly guesses: LoginAttemptsRepository,
    private readonly clock: Clock,
  ) {}

  /**
   * `check` gives `null` for a wrong password, and only that counts: what it throws does not. Guesses
   * take turns in each server, so a burst gets at most one past the limit for each other server.
   */
  take<T>(nameKey: string, guesser: string, check: () => Promise<T | null>): Promise<T | null> {
    const key = sha256(nameKey) + sha256(guesser);
    return this.mutex.run(key, async () => {
      const before = await this.guesses.find(key, this.clock.now());
      if (before && before.attempts >= PASSWORDS.most)
        throw lockedOut(PASSWORDS, before.expiresAt, this.clock);
      const result = await check();
      if (result === null) {
        const after = await this.guesses.count(key, this.clock.now(), this.clock.after(WINDOW_MS));
        if (after.attempts > PASSWORDS.most)
          throw lockedOut(PASSWORDS, after.expiresAt, this.clock);
      } else if (before) {
        await this.guesses.clear(key);
      }
      return result;
    });
  }

  /** Ends a name's lock-out at every address and device. */
  forgive(manager: EntityManager, nameKey: string): Promise<void> {
    return this.guesses.clearAll(manager, sha256(nameKey));
  }
}
