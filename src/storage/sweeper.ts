import { type BeforeApplicationShutdown, Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock, DAY_MS, MINUTE_MS } from '../platform/clock';
import { Log } from '../platform/log';
import { Settings } from '../platform/settings';
import { Database } from './database';

const INTERVAL_MS = MINUTE_MS;

interface Sweep {
  readonly table: string;
  /** Which rows go, given the cut-off time in $1. */
  readonly condition: string;
  readonly batchSize: number;
}

const EXPIRED: readonly Sweep[] = ['idempotency_keys', 'tokens', 'login_attempts'].map((table) => ({
  table,
  condition: 'expires_at <= $1',
  batchSize: 1000,
}));

// `created_at` is in the condition because it has an index. One on `updated_at` would slow every action.
const IDLE: Sweep = {
  table: 'game_sessions',
  condition: 'player_id IS NULL AND created_at < $1 AND updated_at < $1',
  batchSize: 20,
};

/** Removes what has expired, in small batches. Any number of servers may sweep at once. */
@Injectable()
export class Sweeper implements OnModuleInit, BeforeApplicationShutdown {
  private timer?: NodeJS.Timeout;
  private sweeping = Promise.resolve();
  private isStopping = false;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.sweeping = this.sweep()
      .catch((error: unknown) => this.log.warn({ cause: String(error) }, 'clean-up failed'))
      .then(() => {
        this.timer = setTimeout(() => this.onModuleInit(), INTERVAL_MS).unref();
      });
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.isStopping = true;
    await this.sweeping;
    clearTimeout(this.timer);
  }

  async sweep(): Promise<void> {
    for (const expired of EXPIRED) await this.remove(expired, this.clock.now());
    const days = this.settings.PRACTICE_RETENTION_DAYS;
    if (days > 0) await this.remove(IDLE, this.clock.after(-days * DAY_MS));
  }

  private async remove({ table, condition, batchSize }: Sweep, cutOff: Date): Promise<void> {
    const sql = `
      DELETE FROM ${table} WHERE ctid = ANY (ARRAY (
        SELECT ctid FROM ${table} WHERE ${condition} LIMIT ${batchSize} FOR UPDATE SKIP LOCKED))
      RETURNING 1`;
    let removed = batchSize;
    while (removed === batchSize && !this.isStopping) {
      removed = (await this.database.query(sql, [cutOff])).length;
    }
  }
}
