import { EventEmitter } from 'node:events';
import type { PGlite } from '@electric-sql/pglite';
import { WAIT_LIMIT_MS } from '../../platform/waiting';

type Borrower = (error?: Error, connection?: Connection, release?: () => void) => void;

class Connection extends EventEmitter {
  constructor(private readonly pglite: PGlite) {
    super();
  }

  async query(sql: string, parameters?: unknown[]): Promise<object> {
    // Without parameters, pg allows several statements in one text, and so must this.
    const result = parameters?.length
      ? await this.pglite.query(sql, parameters)
      : (await this.pglite.exec(sql)).at(-1);
    return { rows: result?.rows, rowCount: result?.affectedRows, command: result?.command };
  }

  /** A statement runs on this very thread, so there is never one to cut. */
  cut(): Promise<void> {
    return Promise.resolve();
  }
}

/**
 * A look-alike of pg's `Pool`. It lends PGlite's one connection to one borrower at a time, since
 * two transactions on one connection would commit each other's halves.
 */
export class EmbeddedPool extends EventEmitter {
  private readonly connection: Connection;
  private readonly waiting = new Set<() => void>();
  private isLent = false;

  constructor(
    private readonly pglite: PGlite,
    private readonly onEnd?: () => void,
  ) {
    super();
    this.connection = new Connection(pglite);
  }

  connect(borrower: Borrower): void {
    const lend = () => {
      clearTimeout(giveUp);
      this.waiting.delete(lend);
      // PGlite never yields to the event loop, so other requests get their chance here.
      borrower(undefined, this.connection, () => setImmediate(() => this.passOn()));
    };
    const giveUp = setTimeout(() => {
      this.waiting.delete(lend);
      borrower(new Error('The embedded database stayed busy.'));
    }, WAIT_LIMIT_MS);
    this.waiting.add(lend);
    if (!this.isLent) this.passOn();
  }

  end(done: (error?: unknown) => void): void {
    this.pglite
      .close()
      .finally(this.onEnd)
      .then(() => done(), done);
  }

  private passOn(): void {
    const [next] = this.waiting;
    this.isLent = next !== undefined;
    next?.();
  }
}
