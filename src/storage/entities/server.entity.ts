import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A running server, which others can ask to finish the bets that have reached it. */
@Entity('servers')
export class ServerRow {
  @PrimaryColumn('uuid')
  id!: string;

  /** By the database's clock, since the servers' clocks may differ. */
  @Column('timestamptz', { name: 'seen_at' })
  seenAt!: Date;

  /** The number of the latest question. */
  @Column('bigint')
  asked!: number;

  /** It has finished all that reached it before the question of this number. */
  @Column('bigint')
  answered!: number;
}
