import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.entity';

/** A player who may not log in or play, and is on no board. Nothing else of theirs is changed. */
@Entity('suspensions')
export class SuspensionRow {
  @PrimaryColumn('bigint', { name: 'player_id' })
  @ForeignKey(() => PlayerRow, { name: 'suspensions_player', onDelete: 'CASCADE' })
  playerId!: number;
}
