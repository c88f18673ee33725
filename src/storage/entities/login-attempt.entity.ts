import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Wrong guesses from one address, at one name's password or at one kind of code. */
@Entity('login_attempts')
export class LoginAttemptRow {
  /** It is hashed: people type passwords where the name goes. */
  @PrimaryColumn('text')
  key!: string;

  @Column('integer')
  attempts!: number;

  @Column('timestamptz', { name: 'expires_at' })
  @Index('login_attempts_by_expiry')
  expiresAt!: Date;
}
