import { type DataSource, type EntityManager, QueryFailedError, type QueryRunner } from 'typeorm';
import { Refusal } from '../core/refusal';
import type { Log } from '../platform/log';
import type { Metrics } from '../platform/metrics';
import { Semaphore } from '../platform/semaphore';
import { unavailable, WAIT_LIMIT_MS } from '../platform/waiting';
import { EmbeddedConnection } from './embedded/embedded-pool';

export type Work<T> = (manager: EntityManager) => Promise<T>;

export interface Watchers {
  readonly log: Log;
  readonly metrics: Metrics;
}

interface Connection {
  /** Whether the database can outlive this process. */
  readonly isRemote: boolean;
  /** Ends its statement, and then the connection itself. */
  cut(): Promise<void>;
  prepare?(sql: string, manager: EntityManager): Promise<void>;
}

export const NO_LIMIT = 0;

/** Connection faults, deadlocks, exhausted resources, shutdowns, timeouts. */
const PASSING_STATES = /^(08|40|53|57|58|25P03|25P04|55P03)/;
const READ_ONLY = '25006';
const NOT_SUPPORTED = '0A000';
const SERIALIZATION_FAILURE = '40001';
const SQL_STATE = /^[\dA-Z]{2}[\dP]\d[\dA-Z]$/;

/** A statement that PostgreSQL refused. Unlike TypeORM's error, it holds no value that was sent. */
export class SqlError extends Error {
  constructor(
    message: string,
    readonly state: string,
  ) {
    super(message);
  }
}

/** Runs a written-out statement and gives its rows, whatever its verb. */
export async function rows<Row>(
  manager: EntityManager,
  sql: string,
  parameters: unknown[] = [],
): Promise<Row[]> {
  const runner = manager.queryRunner as QueryRunner;
  for (;;) {
    try {
      return (await runner.query(sql, parameters, true)).records as Row[];
    } catch (error) {
      // Under a stricter default isolation, a lone statement fails where it would have read again.
      if (runner.isTransactionActive || stateOf(error) !== SERIALIZATION_FAILURE) throw error;
    }
  }
}

function connectionOf(manager: EntityManager): Promise<Connection> {
  return manager.queryRunner?.connect() as Promise<Connection>;
}

function stateOf(error: unknown): string | undefined {
  if (!(error instanceof QueryFailedError)) return undefined;
  const { code, routine } = error.driverError as { code?: string; routine?: string };
  // This is how a standby's planner refuses to read an unlogged table. The message may be translated.
  return code === NOT_SUPPORTED && routine === 'get_relation_info' ? READ_ONLY : String(code);
}

/** The one way to the database: every wait has a limit, and an outage is a 503. */
export class Database {
  /** Requests queue here and not in the pool, whose time limit would also fail a queue that is moving. */
  private readonly borrowers: Semaphore;

  constructor(
    readonly dataSource: DataSource,
    /** Which database this is, without any password. */
    readonly description: string,
    poolSize: number,
    private readonly watchers?: Watchers,
  ) {
    this.borrowers = new Semaphore(poolSize);
  }

  query<Row>(sql: string, parameters?: unknown[]): Promise<Row[]> {
    return this.use((manager) => rows<Row>(manager, sql, parameters));
  }

  /** For the few statements that every action runs. Each text stays in the connection's memory. */
  queryPrepared<Row>(sql: string, parameters: unknown[]): Promise<Row[]> {
    return this.use(async (manager) => {
      await (await connectionOf(manager)).prepare?.(sql, manager);
      return rows<Row>(manager, sql, parameters);
    });
  }

  /** Lends a connection. Past the limit it is cut, which also works through PgBouncer. */
  use<T>(work: Work<T>, limitMs = WAIT_LIMIT_MS): Promise<T> {
    const endWait = this.watchers?.metrics.poolWaitSeconds.startTimer();
    return this.borrowers.run(
      () => this.lend(work, limitMs, endWait),
      () => {
        endWait?.();
        return this.away('No connection came free.');
      },
    );
  }

  /** Each statement sees all that was committed before it, whatever the database's default. */
  transaction<T>(work: Work<T>, limitMs = WAIT_LIMIT_MS): Promise<T> {
    return this.use(async (manager) => {
      const { isRemote } = await connectionOf(manager);
      return manager.transaction(async (inside) => {
        // PostgreSQL keeps the limit too, so a server that vanishes leaves no lock behind.
        if (isRemote) {
          await inside.query(`
            SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
            SET LOCAL statement_timeout = ${limitMs};
            SET LOCAL idle_in_transaction_session_timeout = ${limitMs}`);
        }
        return work(inside);
      });
    }, limitMs);
  }

  /** Every statement sees the same moment, for as long as the work takes. */
  snapshot<T>(work: Work<T>): Promise<T> {
    return this.use((manager) => manager.transaction('REPEATABLE READ', work), NO_LIMIT);
  }

  /** Makes a folder into a DATA_DIR that holds the embedded database as it is now. Play waits meanwhile. */
  copyEmbedded(folder: string): Promise<void> {
    return this.use(async (manager) =>
      ((await connectionOf(manager)) as EmbeddedConnection).copyTo(folder),
    );
  }

  /** Fails as a write would, on a standby or a full disk too, and writes nothing. */
  async checkWritable(limitMs: number): Promise<void> {
    await this.use((manager) => manager.query('DELETE FROM migrations WHERE false'), limitMs);
  }

  close(): Promise<void> {
    return this.dataSource.destroy();
  }

  private async lend<T>(work: Work<T>, limitMs: number, endWait?: () => void): Promise<T> {
    const runner = this.dataSource.createQueryRunner();
    const connection = await this.connect(runner).finally(endWait);
    let cutting: Promise<void> | undefined;
    const cut = () => void (cutting ??= connection.cut());
    const timer =
      connection.isRemote && limitMs !== NO_LIMIT ? setTimeout(cut, limitMs) : undefined;
    try {
      const result = await work(runner.manager);
      // A commit that is cancelled while it waits for a standby reports success all the same.
      if (cutting) throw this.away('The time limit passed.');
      return result;
    } catch (error) {
      // After a failover, only a new connection finds the new primary.
      if (stateOf(error) === READ_ONLY) cut();
      // TypeORM releases a connection that breaks between statements, and has several errors for that.
      const isBroken = runner.isReleased && !(error instanceof Refusal);
      throw isBroken ? this.away(error) : this.translate(error);
    } finally {
      clearTimeout(timer);
      // It returns to the pool only once it is closed, or its next user would lose it.
      if (cutting) await cutting;
      await runner.release();
    }
  }

  private async connect(runner: QueryRunner): Promise<Connection> {
    try {
      return (await runner.connect()) as Connection;
    } catch (error) {
      await runner.release();
      throw this.away(error);
    }
  }

  private translate(error: unknown): unknown {
    const state = stateOf(error);
    if (state === undefined) return error;
    if (state === READ_ONLY) return this.away(error, 'The database is not taking writes.');
    const isPassing = !SQL_STATE.test(state) || PASSING_STATES.test(state);
    return isPassing ? this.away(error) : new SqlError((error as Error).message, state);
  }

  private away(error: unknown, detail = 'The database cannot be reached.'): Error {
    this.watchers?.log.warn({ cause: String(error) }, 'database unavailable');
    return unavailable(detail);
  }
}
