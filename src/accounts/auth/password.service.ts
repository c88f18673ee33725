import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';
import { QUEUE_LIMIT_MS, startWaiting, unavailable } from '../../platform/waiting';

/** OWASP's parameters for Argon2id, which is the library's default variant. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Hashing may use this many of libuv's four threads, which also serve files and DNS. */
const AT_ONCE = 2;

/** A lecture hall logs in at once, and a check takes some tens of milliseconds. */
export const MAX_WAITING = 1000;

/** A well-formed hash of no password: checking it costs what checking a player's does. */
const DECOY = [
  '$argon2id$v=19',
  `m=${COST.memoryCost},t=${COST.timeCost},p=${COST.parallelism}`,
  'A'.repeat(22),
  'A'.repeat(43),
].join('$');

@Injectable()
export class PasswordService {
  private readonly limit = pLimit(AT_ONCE);

  hash(password: string): Promise<string> {
    return this.queued(() => hash(password, COST));
  }

  /** Without a stored hash it does the same work, so time does not tell which names exist. */
  matches(password: string, stored = DECOY): Promise<boolean> {
    return this.queued(() => verify(stored, password));
  }

  private async queued<T>(work: () => Promise<T>): Promise<T> {
    const busy = () => unavailable('Too many passwords are being checked.');
    if (this.limit.pendingCount >= MAX_WAITING) throw busy();
    const isTooLate = startWaiting(QUEUE_LIMIT_MS);
    return this.limit(() => (isTooLate() ? Promise.reject(busy()) : work()));
  }
}
