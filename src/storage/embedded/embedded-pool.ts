import { EventEmitter } from 'node:events';
import type { PGlite } from '@electric-sql/pglite';
import { SECOND_MS } from '../../platform/clock';
import { copyFiles } from './folder';
import type { Upkeep } from './upkeep';

const UPKEEP_INTERVAL_MS = SECOND_MS;

type Borrower = (error?: Error, connection?: EmbeddedConnection, release?: () => void) => void;

export class EmbeddedConnection extends EventEmitter {
  readonly isRemote = false;

  constructor(
    private readonly pglite: PGlite,
    private readonly files?: string,
  ) {
    super();
  }

  async query(sql: string, parameters?: unknown[]): Promise<object> {
    // Without parameters, pg allows several statements in one text, and so must this.
    const result = parameters?.length
      ? await this.pglite.query(sql, parameters)
      : (await this.pglite.exec(sql)).at(-1);
    return { rows: result?.rows, rowCount: result?.affectedRows, command: result?.command };
  }

  /** Nothing is written while the connection is lent, so the copy is of one moment. */
  async copyTo(folder: string): Promise<void> {
    await copyFiles(this.files ?? (await this.pglite.dumpDataDir('none')), folder);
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
  private readonly connection: EmbeddedConnection;
  private readonly waiting = new Set<() => void>();
  private readonly timer = setInterval(
    () => this.queue(this.runUpkeep),
    UPKEEP_INTERVAL_MS,
  ).unref();
  private isLent = false;

  constructor(
    private readonly pglite: PGlite,
    private readonly upkeep: Upkeep,
    files?: string,
    private readonly onEnd?: () => void,
  ) {
    super();
    this.connection = new EmbeddedConnection(pglite, files);
  }

  /** `Database` lets one request through at a time, so this waits only for a vacuum or a checkpoint. */
  connect(borrower: Borrower): void {
    this.queue(() => borrower(undefined, this.connection, this.release));
  }

  end(done: (error?: unknown) => void): void {
    clearInterval(this.timer);
    this.queue(() => {
      this.pglite
        .close()
        .finally(this.onEnd)
        .then(() => done(), done);
    });
  }

  private readonly runUpkeep = () => void this.upkeep.run().then(this.release);

  /** PGlite never yields to the event loop, so other requests get their chance here. */
  private readonly release = () => void setImmediate(() => this.passOn());

  private queue(user: () => void): void {
    this.waiting.add(user);
    if (!this.isLent) this.passOn();
  }

  private passOn(): void {
    const [next] = this.waiting;
    this.isLent = next !== undefined;
    if (!next) return;
    this.waiting.delete(next);
    next();
  }
}
