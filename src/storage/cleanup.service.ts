import { type BeforeApplicationShutdown, Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock, DAY_MS, MINUTE_MS } from '../platform/clock';
import { Log } from '../platform/log';
import { Repeater } from '../platform/repeater';
import { Settings } from '../platform/settings';
import { Database } from './database';
import { type Removal, removeInSlices } from './slices';

const EXPIRING = ['idempotency_keys', 'tokens', 'login_attempts'] as const;

// `created_at` is in the condition because it has an index. One on `updated_at` would slow every action.
const IDLE: Removal = {
  table: 'game_sessions',
  condition: `player_id IS NULL AND created_at < $1 AND updated_at < $1 AND generator->>'mode' = 'practice'`,
  order: 'created_at',
  // Each takes its actions with it.
  rowsASlice: 5,
};

type Chore = (mustStop: () => boolean) => Promise<void>;

/** Removes what has expired. Any number of servers may sweep at once. */
@Injectable()
export class CleanupService implements OnModuleInit, BeforeApplicationShutdown {
  private readonly chores: Chore[] = [];
  private readonly sweeping = new Repeater(MINUTE_MS, () =>
    this.sweep().catch((error: unknown) =>
      this.log.warn({ cause: String(error) }, 'clean-up failed'),
    ),
  );

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Adds work to every sweep. */
  add(chore: Chore): void {
    this.chores.push(chore);
  }

  onModuleInit(): void {
    this.sweeping.start(this.log);
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.sweeping.stop();
  }

  async sweep(): Promise<void> {
    const mustStop = () => this.sweeping.isStopped;
    const remove = (removal: Removal, cutOff: Date) =>
      removeInSlices(this.database, removal, cutOff, mustStop);
    for (const table of EXPIRING) {
      await remove({ table, condition: 'expires_at <= $1', order: 'expires_at' }, this.clock.now());
    }
    for (const chore of this.chores) await chore(mustStop);
    const days = this.settings.PRACTICE_RETENTION_DAYS;
    if (days > 0) await remove(IDLE, this.clock.after(-days * DAY_MS));
  }
}
