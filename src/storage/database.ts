import { type DataSource, type EntityManager, QueryFailedError, type QueryRunner } from 'typeorm';
import { QueryRunnerAlreadyReleasedError } from 'typeorm';
import type { Log } from '../platform/log';
import type { Metrics } from '../platform/metrics';
import { unavailable, WAIT_LIMIT_MS } from '../platform/waiting';

export type Work<T> = (manager: EntityManager) => Promise<T>;

export interface Watchers {
  readonly log: Log;
  readonly metrics: Metrics;
}

interface Connection {
  /** Ends its statement, and then the connection itself. */
  cut(): Promise<void>;
}

export const NO_LIMIT = 0;

/** Connection faults, deadlocks, exhausted resources, shutdowns, a standby, lock timeouts. */
const PASSING_STATES = /^(08|40|53|57|58|25006|25P03|55P03)/;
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
  return (await runner.query(sql, parameters, true)).records as Row[];
}

/** The one way to the database: every wait has a limit, and an outage is a 503. */
export class Database {
  constructor(
    readonly dataSource: DataSource,
    /** Which database this is, without any password. */
    readonly description: string,
    private readonly watchers?: Watchers,
  ) {}

  query<Row>(sql: string, parameters?: unknown[]): Promise<Row[]> {
    return this.use((manager) => rows<Row>(manager, sql, parameters));
  }

  /** Lends a connection. Past the limit it is cut, which also works through PgBouncer. */
  async use<T>(work: Work<T>, limitMs = WAIT_LIMIT_MS): Promise<T> {
    const runner = this.dataSource.createQueryRunner();
    const connection = await this.connect(runner);
    let cutting: Promise<void> | undefined;
    const cut = () => void (cutting = connection.cut());
    const timer = limitMs === NO_LIMIT ? undefined : setTimeout(cut, limitMs);
    try {
      return await work(runner.manager);
    } catch (error) {
      throw this.translate(error);
    } finally {
      clearTimeout(timer);
      // Back in the pool any sooner, it would be cut under its next borrower.
      if (cutting) await cutting;
      await runner.release();
    }
  }

  transaction<T>(work: Work<T>, limitMs = WAIT_LIMIT_MS): Promise<T> {
    return this.use(
      (manager) =>
        manager.transaction(async (inside) => {
          // The database keeps the limit too, so a server that vanishes leaves no lock behind.
          await inside.query(
            `SELECT set_config('statement_timeout', $1, true),
                    set_config('idle_in_transaction_session_timeout', $1, true)`,
            [String(limitMs)],
          );
          return work(inside);
        }),
      limitMs,
    );
  }

  close(): Promise<void> {
    return this.dataSource.destroy();
  }

  private async connect(runner: QueryRunner): Promise<Connection> {
    const connected = this.watchers?.metrics.poolWaitSeconds.startTimer();
    try {
      return (await runner.connect()) as Connection;
    } catch (error) {
      await runner.release();
      throw this.away(error);
    } finally {
      connected?.();
    }
  }

  private translate(error: unknown): unknown {
    if (error instanceof QueryRunnerAlreadyReleasedError) return this.away(error);
    if (!(error instanceof QueryFailedError)) return error;
    const state = String((error.driverError as { code?: string }).code);
    const isPassing = !SQL_STATE.test(state) || PASSING_STATES.test(state);
    return isPassing ? this.away(error) : new SqlError(error.message, state);
  }

  private away(error: unknown): Error {
    this.watchers?.log.warn({ cause: String(error) }, 'database unavailable');
    return unavailable('The database cannot be reached.');
  }
}
