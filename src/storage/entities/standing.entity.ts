import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Cents } from '../../core/money';
import { PlayerRow } from './player.entity';

/** A player's totals on one leaderboard. */
@Entity('standings')
// The index sorts `net` in descending order, which TypeORM's decorator cannot express.
@Index('standings_in_order', { synchronize: false })
export class StandingRow {
  @PrimaryColumn('bigint', { name: 'player_id' })
  @ForeignKey(() => PlayerRow, { name: 'standings_player', onDelete: 'CASCADE' })
  playerId!: number;

  /** A game's name, or `overall`. */
  @PrimaryColumn('text')
  game!: string;

  /** `all`, `week 2026-01-05` (its Monday) or `day 2026-01-07`. */
  @PrimaryColumn('text')
  period!: string;

  @Column('bigint')
  net!: Cents;

  /** `null` until a round has finished, or its stake can no longer rise. */
  @Column('bigint', { name: 'best_round', nullable: true })
  bestRound!: Cents | null;

  @Column('integer')
  rounds!: number;
}
