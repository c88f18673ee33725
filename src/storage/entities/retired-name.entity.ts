import { Entity, PrimaryColumn } from 'typeorm';

/** A name that the operator took from a player. Nobody may register it. */
@Entity('retired_names')
export class RetiredNameRow {
  @PrimaryColumn('text', { name: 'name_key' })
  nameKey!: string;
}
