import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** The first answer to a request that carried an `Idempotency-Key`. */
@Entity('idempotency_keys')
export class IdempotencyKeyRow {
  /** A game session's id, a player's public id, or the nil UUID for a guest's opening. */
  @PrimaryColumn('uuid')
  scope!: string;

  @PrimaryColumn('text')
  key!: string;

  @Column('text', { name: 'request_hash' })
  requestHash!: string;

  @Column('json')
  response!: object;

  @Column('timestamptz', { name: 'expires_at' })
  @Index('idempotency_keys_by_expiry')
  expiresAt!: Date;
}
