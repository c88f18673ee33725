import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A running server, which others can ask to finish the bets that have reached it. */
@Entity('servers')
export class ServerRow {
  @PrimaryColumn('uuid')
  id!: string;

  /** By the database's clock, since the servers' clocks may differ. */
  @Column('timestamptz', { name: 'seen_at' })
  seenAt!: Date;

  /** Counts the requests from other servers to finish its bets. */
  @Column('bigint')
  asked!: number;

  /** The number of the latest such request that it has completed. */
  @Column('bigint')
  answered!: number;
}
