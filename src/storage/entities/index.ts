import { ActionRow } from './action.entity';
import { AdminLogRow } from './admin-log.entity';
import { ContestEntryRow } from './contest-entry.entity';
import { ContestRow } from './contest.entity';
import { DailyCountRow } from './daily-count.entity';
import { GameSessionRow } from './game-session.entity';
import { IdempotencyKeyRow } from './idempotency-key.entity';
import { LedgerEntryRow } from './ledger-entry.entity';
import { LoginAttemptRow } from './login-attempt.entity';
import { PasswordResetRow } from './password-reset.entity';
import { PlayerRow } from './player.entity';
import { RetiredNameRow } from './retired-name.entity';
import { ServerRow } from './server.entity';
import { StandingRow } from './standing.entity';
import { SuspensionRow } from './suspension.entity';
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
  SuspensionRow,
  RetiredNameRow,
  PasswordResetRow,
  AdminLogRow,
  DailyCountRow,
  ServerRow,
];
