import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { Cents } from '../../core/money';
import { PlayerRow } from './player.entity';

export const ENTRY_KINDS = ['grant', 'wager', 'payout', 'refund'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** One change to a wallet. A trigger refuses to alter it, or to delete it before its player. */
@Entity('ledger_entries')
@Check('ledger_entries_balance', 'balance >= 0')
export class LedgerEntryRow {
  @PrimaryColumn('bigint', { name: 'player_id' })
  @ForeignKey(() => PlayerRow, { name: 'ledger_entries_player', onDelete: 'CASCADE' })
  playerId!: number;

  /** From 1 for each player, without gaps. */
  @PrimaryColumn('bigint')
  number!: number;

  @Column('bigint')
  amount!: Cents;

  /** The balance after this entry. */
  @Column('bigint')
  balance!: Cents;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('uuid', { name: 'session_id', nullable: true })
  sessionId!: string | null;

  @Column('text')
  kind!: EntryKind;
}
