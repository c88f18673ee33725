import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Semaphore } from '../semaphore';
import { WAIT_LIMIT_MS } from '../waiting';

/** How long to rest for each millisecond of work, so that other requests get the event loop. */
const REST_RATIO = 2;

/**
 * Runs work of a few milliseconds, which is too short to be worth a thread. One piece runs in a turn
 * of the event loop, and while more wait, they rest between pieces.
 */
export class Pacer {
  /** Its limit is the short one, since a flood of requests would always keep this queue moving. */
  private readonly line = new Semaphore(1, WAIT_LIMIT_MS);
  private waiting = 0;
  private owedMs = 0;

  run<T>(work: () => T): Promise<T> {
    this.waiting++;
    return this.line
      .run(async () => {
        await this.giveWay();
        const start = performance.now();
        try {
          return work();
        } finally {
          if (this.waiting > 1) this.owedMs += REST_RATIO * (performance.now() - start);
        }
      })
      .finally(() => this.waiting--);
  }

  /** A timer cannot rest for less than a millisecond, so shorter rests add up first. */
  private async giveWay(): Promise<void> {
    const restMs = Math.floor(this.owedMs);
    this.owedMs -= restMs;
    await (restMs > 0 ? sleep(restMs) : nextTurn());
  }
}
