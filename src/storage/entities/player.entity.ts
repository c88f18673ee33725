import { Check, Column, Entity, Index, PrimaryGeneratedColumn, Unique } from 'typeorm';
import type { Cents } from '../../core/money';

/** A player and their wallet, which share a row so that one lock covers both. */
@Entity('players')
@Unique('players_name_key', ['nameKey'])
@Index('players_being_erased', ['id'], { where: `name = ''` })
@Check('players_balance', 'balance >= 0')
@Check('players_at_stake', 'at_stake >= 0')
export class PlayerRow {
  /** Counts up, so it is also the order of registration. Never shown. */
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' })
  id!: number;

  @Column('uuid', { name: 'public_id' })
  @Index('players_by_public_id')
  publicId!: string;

  /** Empty while the account is being erased. */
  @Column('text')
  name!: string;

  /** The name without letter case or Unicode form. */
  @Column('text', { name: 'name_key' })
  nameKey!: string;

  @Column('text', { name: 'password_hash' })
  passwordHash!: string;

  @Column('bigint')
  balance!: Cents;

  /** What has left the balance and is not decided yet, in all game sessions together. */
  @Column('bigint', { name: 'at_stake' })
  atStake!: Cents;

  /** Goes up with every ranked action and every refill. */
  @Column('bigint', { name: 'wallet_version' })
  walletVersion!: number;

  @Column('bigint', { name: 'ledger_length' })
  ledgerLength!: number;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
