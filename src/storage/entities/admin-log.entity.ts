import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

export const ADMIN_ACTIONS = [
  'rename',
  'suspend',
  'restore',
  'reset',
  'end_contest',
  'export',
  'audit',
] as const;
export type AdminAction = (typeof ADMIN_ACTIONS)[number];

/** One thing that the operator did. */
@Entity('admin_log')
export class AdminLogRow {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' })
  id!: number;

  @Column('text')
  action!: AdminAction;

  /** The id of a player or a contest, as answers show it. */
  @Column('text', { nullable: true })
  subject!: string | null;

  @Column('text')
  detail!: string;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
