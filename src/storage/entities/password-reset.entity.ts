import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.entity';

/** The one code with which a player may set a new password. */
@Entity('password_resets')
export class PasswordResetRow {
  @PrimaryColumn('bigint', { name: 'player_id' })
  @ForeignKey(() => PlayerRow, { name: 'password_resets_player', onDelete: 'CASCADE' })
  playerId!: number;

  @Column('text', { name: 'code_hash' })
  codeHash!: string;

  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;
}
