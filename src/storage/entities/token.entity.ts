import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.entity';

@Entity('tokens')
export class TokenRow {
  /** The SHA-256 of the token, which itself is never stored. */
  @PrimaryColumn('text')
  hash!: string;

  @Column('bigint', { name: 'player_id' })
  @ForeignKey(() => PlayerRow, { name: 'tokens_player', onDelete: 'CASCADE' })
  @Index('tokens_by_player')
  playerId!: number;

  @Column('timestamptz', { name: 'expires_at' })
  @Index('tokens_by_expiry')
  expiresAt!: Date;
}
