import { Column, Entity, ForeignKey, PrimaryColumn, Unique } from 'typeorm';
import type { Cents } from '../../core/money';
import { ContestRow } from './contest.entity';
import { GameSessionRow } from './game-session.entity';
import { PlayerRow } from './player.entity';

/** An entrant's line on the board. Each action writes it, and it outlives a deleted account. */
@Entity('contest_entries')
@Unique('contest_entries_one_session', ['sessionId'])
@Unique('contest_entries_name', ['contestId', 'nameKey'])
@Unique('contest_entries_one_each', ['playerId', 'contestId'])
export class ContestEntryRow {
  @PrimaryColumn('uuid', { name: 'contest_id' })
  @ForeignKey(() => ContestRow, { name: 'contest_entries_contest', onDelete: 'CASCADE' })
  contestId!: string;

  @PrimaryColumn('integer')
  number!: number;

  @Column('uuid', { name: 'session_id', nullable: true })
  @ForeignKey(() => GameSessionRow, { name: 'contest_entries_session', onDelete: 'SET NULL' })
  sessionId!: string | null;

  @Column('bigint', { name: 'player_id', nullable: true })
  @ForeignKey(() => PlayerRow, { name: 'contest_entries_player', onDelete: 'SET NULL' })
  playerId!: number | null;

  @Column('text', { nullable: true })
  name!: string | null;

  @Column('text', { name: 'name_key', nullable: true })
  nameKey!: string | null;

  /** The last step that the entrant has been played through. */
  @Column('integer')
  step!: number;

  @Column('boolean', { name: 'is_open' })
  isOpen!: boolean;

  /** Whether the entrant has bet on the coming step. */
  @Column('boolean', { name: 'is_ready' })
  isReady!: boolean;

  /** Over finished rounds, so a waiting bet does not show. */
  @Column('bigint')
  net!: Cents;

  /** A forfeited round is not among them. */
  @Column('integer')
  rounds!: number;

  @Column('double precision', { name: 'expected_loss' })
  expectedLoss!: number;
}
