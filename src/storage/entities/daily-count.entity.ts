import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How often something happened on one UTC day, on all servers together. */
@Entity('daily_counts')
export class DailyCountRow {
  @PrimaryColumn('date')
  day!: string;

  @PrimaryColumn('text')
  kind!: 'rounds' | 'refusals';

  /** A game, or an error code. */
  @PrimaryColumn('text')
  name!: string;

  @Column('bigint')
  count!: number;
}
