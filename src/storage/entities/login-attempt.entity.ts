import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Guesses at one name's password from one address. */
@Entity('login_attempts')
export class LoginAttemptRow {
  /** A hash of the two: people type passwords where the name goes. */
  @PrimaryColumn('text')
  key!: string;

  @Column('integer')
  attempts!: number;

  @Column('timestamptz', { name: 'expires_at' })
  @Index('login_attempts_by_expiry')
  expiresAt!: Date;
}
