import { Injectable } from '@nestjs/common';
import { Refusal } from '../../core/refusal';
import { Clock, MINUTE_MS, SECOND_MS } from '../../platform/clock';
import { KeyedMutex } from '../../platform/keyed-mutex';
import { sha256 } from '../../platform/sha256';
import { GuessesRepository } from './guesses.repository';

const MAX_GUESSES = 10;
const WINDOW_MS = 15 * MINUTE_MS;

/**
 * Throttles wrong passwords. The count is in the database, so it holds across servers, and it is
 * for one name from one address, so a stranger locks out nobody but themselves.
 */
@Injectable()
export class Guesses {
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly guesses: GuessesRepository,
    private readonly clock: Clock,
  ) {}

  /** `check` throws on a wrong password. A guess is counted first, so that a burst cannot outrun it. */
  take<T>(nameKey: string, address: string, check: () => Promise<T>): Promise<T> {
    const key = sha256(JSON.stringify([nameKey, address]));
    return this.mutex.run(key, async () => {
      await this.count(key);
      const result = await check();
      await this.guesses.clear(key);
      return result;
    });
  }

  private async count(key: string): Promise<void> {
    const now = this.clock.now();
    const { attempts, expiresAt } = await this.guesses.count(key, now, this.clock.after(WINDOW_MS));
    if (attempts <= MAX_GUESSES) return;
    const seconds = Math.ceil((expiresAt.getTime() - now.getTime()) / SECOND_MS);
    throw new Refusal(
      'rate_limited',
      `There were ${MAX_GUESSES} wrong passwords for this name from your address. Wait ${seconds} s.`,
      seconds,
    );
  }
}
