import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { type Day, dayOf } from '../accounts/wallets/standings';
import { Clock } from '../platform/clock';
import { KeyedMutex } from '../platform/keyed-mutex';
import { Metrics } from '../platform/metrics';
import { CleanupService } from '../storage/cleanup.service';
import { Database } from '../storage/database';
import { DailyCountRow } from '../storage/entities/daily-count.entity';

// The order keeps two servers from deadlocking.
const ADD = `
  INSERT INTO daily_counts AS d SELECT $1::date, kind, name, count
  FROM json_to_recordset($2) AS added (kind text, name text, count bigint) ORDER BY kind, name
  ON CONFLICT (day, kind, name) DO UPDATE SET count = d.count + excluded.count`;

/** Each server adds what its metrics have counted, once a minute, so that play pays nothing for it. */
@Injectable()
export class DailyCountsRepository implements BeforeApplicationShutdown {
  private readonly saved = new Map<string, number>();
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly database: Database,
    private readonly metrics: Metrics,
    private readonly clock: Clock,
    cleanup: CleanupService,
  ) {
    cleanup.add(() => this.save());
  }

  async beforeApplicationShutdown(): Promise<void> {
    // If the database is down, shutting down does not wait to store the counts.
    await this.save().catch(() => undefined);
  }

  async on(day: Day): Promise<DailyCountRow[]> {
    await this.save();
    return this.database.use((manager) =>
      manager.find(DailyCountRow, { where: { day }, order: { count: 'DESC', name: 'ASC' } }),
    );
  }

  private save(): Promise<void> {
    return this.mutex.run('save', async () => {
      const added = [];
      for (const kind of ['rounds', 'refusals'] as const) {
        for (const { labels, value } of (await this.metrics[kind].get()).values) {
          const name = String(Object.values(labels)[0]);
          const count = value - (this.saved.get(`${kind} ${name}`) ?? 0);
          if (count > 0) added.push({ kind, name, count, value });
        }
      }
      if (added.length > 0)
        await this.database.query(ADD, [dayOf(this.clock.now()), JSON.stringify(added)]);
      for (const { kind, name, value } of added) this.saved.set(`${kind} ${name}`, value);
    });
  }
}
