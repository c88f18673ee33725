import { ActionRow } from './action.entity';
import { ContestEntryRow } from './contest-entry.entity';
import { ContestRow } from './contest.entity';
import { GameSessionRow } from './game-session.entity';
import { IdempotencyKeyRow } from './idempotency-key.entity';
import { LedgerEntryRow } from './ledger-entry.entity';
import { LoginAttemptRow } from './login-attempt.entity';
import { PlayerRow } from './player.entity';
import { StandingRow } from './standing.entity';
import { TokenRow } from './token.entity';

/** Every table, each after those that it refers to. */
export const ENTITIES = [
  PlayerRow,
  TokenRow,
  LoginAttemptRow,
  GameSessionRow,
  ActionRow,
  LedgerEntryRow,
  StandingRow,
  IdempotencyKeyRow,
  ContestRow,
  ContestEntryRow,
];
