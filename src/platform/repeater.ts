import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../core/refusal';
import { Log } from './log';

/** So that an outage does not fill the log. */
const PAUSE_AFTER_FAILURE_MS = 1000;

/** Does some work again and again, with a pause between, until it is stopped. */
export class Repeater {
  private readonly stopping = new AbortController();
  private running?: Promise<void>;

  constructor(
    private readonly pauseMs: number,
    private readonly work: () => Promise<void>,
  ) {}

  get isStopped(): boolean {
    return this.stopping.signal.aborted;
  }

  start(log: Log): void {
    this.running = this.repeat(log);
  }

  /** Waits for the work in hand. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async repeat(log: Log): Promise<void> {
    while (!this.isStopped) {
      let { pauseMs } = this;
      await this.work().catch((error: unknown) => {
        // The database has logged its own refusals.
        if (!(error instanceof Refusal))
          log.error({ stack: (error as Error).stack }, 'background work failed');
        pauseMs += PAUSE_AFTER_FAILURE_MS;
      });
      await sleep(pauseMs, undefined, { signal: this.stopping.signal, ref: false }).catch(
        () => undefined,
      );
    }
  }
}
