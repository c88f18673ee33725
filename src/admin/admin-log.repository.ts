import { Injectable } from '@nestjs/common';
import { type EntityManager, LessThan } from 'typeorm';
import { Clock } from '../platform/clock';
import { Database } from '../storage/database';
import { AdminLogRow } from '../storage/entities/admin-log.entity';

type Deed = Pick<AdminLogRow, 'action' | 'subject' | 'detail'>;

@Injectable()
export class AdminLogRepository {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** With a transaction's `manager`, the change and its log entry are stored together. */
  async add(deed: Deed, manager?: EntityManager): Promise<void> {
    const insert = (into: EntityManager) =>
      into.insert(AdminLogRow, { ...deed, createdAt: this.clock.now() });
    await (manager ? insert(manager) : this.database.use(insert));
  }

  /** The newest first. */
  page(before: number | undefined, take: number): Promise<AdminLogRow[]> {
    const where = before === undefined ? {} : { id: LessThan(before) };
    return this.database.use((manager) =>
      manager.find(AdminLogRow, { where, order: { id: 'DESC' }, take }),
    );
  }
}
