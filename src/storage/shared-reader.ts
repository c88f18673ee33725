import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** The pause after a read, as a multiple of its duration. Reading then takes at most a fifth of the time. */
const PAUSE_FACTOR = 4;
const MAX_PAUSE_MS = 200;

/**
 * Lets all who ask for the same key share one costly read. The read begins after they have asked, so
 * nobody gets a stale answer.
 */
export class SharedReader<Result> {
  /** The reads that have not begun. */
  private readonly coming = new Map<string, Promise<Result>>();
  /** The pauses, each of which resolves when its key may be read again. */
  private readonly pauses = new Map<string, Promise<void>>();

  constructor(private readonly run: (key: string) => Promise<Result>) {}

  read(key: string): Promise<Result> {
    const reading =
      this.coming.get(key) ?? (this.pauses.get(key) ?? nextTurn()).then(() => this.begin(key));
    this.coming.set(key, reading);
    return reading;
  }

  private begin(key: string): Promise<Result> {
    this.coming.delete(key);
    const startedAt = performance.now();
    const reading = this.run(key);
    const pause = async () => {
      await Promise.allSettled([reading]);
      await sleep(Math.min(PAUSE_FACTOR * (performance.now() - startedAt), MAX_PAUSE_MS));
      this.pauses.delete(key);
    };
    this.pauses.set(key, pause());
    return reading;
  }
}
