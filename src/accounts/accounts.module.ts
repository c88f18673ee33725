import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { LoginThrottleService } from './auth/login-throttle.service';
import { LoginAttemptsRepository } from './auth/login-attempts.repository';
import { PasswordService } from './auth/password.service';
import { TokenGuard } from './auth/token.guard';
import { TokensRepository } from './auth/tokens.repository';
import { CodeThrottleService } from './auth/code-throttle.service';
import { LeaderboardsController } from './leaderboards/leaderboards.controller';
import { StandingsRepository } from './leaderboards/standings.repository';
import { AccountService } from './players/account.service';
import { LedgerService } from './players/ledger.service';
import { PasswordResetService } from './players/password-reset.service';
import { PlayersController } from './players/players.controller';
import { PlayersRepository } from './players/players.repository';
import { RefillService } from './players/refill.service';

@Module({
  controllers: [PlayersController, LeaderboardsController],
  providers: [
    ...[
      LoginThrottleService,
      LoginAttemptsRepository,
      PasswordService,
      TokensRepository,
      CodeThrottleService,
    ],
    ...[
      AccountService,
      LedgerService,
      PasswordResetService,
      PlayersRepository,
      RefillService,
      StandingsRepository,
    ],
    { provide: APP_GUARD, useClass: TokenGuard },
  ],
  exports: [AccountService, PasswordResetService, CodeThrottleService],
})
export class AccountsModule {}
