import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Action, Round } from '../../core/game';
import type { Cents } from '../../core/money';
import { GameSessionRow } from './game-session.entity';

/** One accepted action. This log is the round history, the record, and what an audit trusts. */
@Entity('actions')
@Index('actions_by_round', ['sessionId', 'roundNumber'], {
  unique: true,
  where: 'round IS NOT NULL',
})
export class ActionRow {
  @PrimaryColumn('uuid', { name: 'session_id' })
  @ForeignKey(() => GameSessionRow, { name: 'actions_session', onDelete: 'CASCADE' })
  sessionId!: string;

  @PrimaryColumn('integer')
  version!: number;

  /** The round that the action belongs to. */
  @Column('integer', { name: 'round_number' })
  roundNumber!: number;

  @Column('bigint')
  wagered!: Cents;

  @Column('bigint')
  paid!: Cents;

  @Column('bigint')
  refunded!: Cents;

  /** Puts a player's ranked actions in order across game sessions. `null` in practice. */
  @Column('bigint', { name: 'wallet_version', nullable: true })
  walletVersion!: number | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('json')
  action!: Action;

  /** The round, on the action that finished it. */
  @Column('json', { nullable: true })
  round!: Round | null;
}
