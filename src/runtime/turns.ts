import { startWaiting, unavailable, WAIT_LIMIT_MS } from './waiting';

/**
 * Work on one key runs one at a time, in order of arrival. Contenders queue here, in the process,
 * so that one busy player cannot take every connection.
 */
export class Turns {
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  constructor(private readonly limitMs = WAIT_LIMIT_MS) {}

  take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = this.after(this.lastInLine.get(key), work);
    const leave = () => {
      if (this.lastInLine.get(key) === done) this.lastInLine.delete(key);
    };
    const done: Promise<void> = result.then(leave, leave);
    this.lastInLine.set(key, done);
    return result;
  }

  private async after<T>(ahead: Promise<unknown> | undefined, work: () => Promise<T>): Promise<T> {
    if (ahead) {
      const isTooLate = startWaiting(this.limitMs);
      await ahead;
      if (isTooLate()) throw unavailable('Earlier requests kept this one waiting too long.');
    }
    return work();
  }
}
