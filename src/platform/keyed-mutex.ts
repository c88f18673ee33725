import { unavailable, WAIT_LIMIT_MS } from './waiting';

/**
 * Work on one key runs one at a time, in order of arrival. Contenders queue here, in the process,
 * so that one busy player cannot take every connection.
 */
export class KeyedMutex {
  /** By each key that is in use: the functions that wake those who wait for it, in order. */
  private readonly lines = new Map<string, Set<() => void>>();

  async run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const line = this.lines.get(key);
    if (line) await this.waitIn(line);
    else this.lines.set(key, new Set());
    try {
      return await work();
    } finally {
      const [wakeNext] = this.lines.get(key) ?? [];
      if (wakeNext) wakeNext();
      else this.lines.delete(key);
    }
  }

  private waitIn(line: Set<() => void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const wake = () => {
        line.delete(wake);
        clearTimeout(timer);
        resolve();
      };
      const timer = setTimeout(() => {
        line.delete(wake);
        reject(unavailable('Earlier requests kept this one waiting too long.'));
      }, WAIT_LIMIT_MS);
      line.add(wake);
    });
  }
}
