import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Guesses } from './auth/guesses';
import { GuessesRepository } from './auth/guesses.repository';
import { Passwords } from './auth/passwords';
import { TokenGuard } from './auth/token.guard';
import { TokensRepository } from './auth/tokens.repository';
import { WrongCodes } from './auth/wrong-codes';
import { LeaderboardsController } from './leaderboards/leaderboards.controller';
import { StandingsRepository } from './leaderboards/standings.repository';
import { Accounts } from './players/accounts';
import { Ledger } from './players/ledger';
import { PasswordResets } from './players/password-resets';
import { PlayersController } from './players/players.controller';
import { PlayersRepository } from './players/players.repository';
import { Refills } from './players/refills';

@Module({
  controllers: [PlayersController, LeaderboardsController],
  providers: [
    ...[Guesses, GuessesRepository, Passwords, TokensRepository, WrongCodes],
    ...[Accounts, Ledger, PasswordResets, PlayersRepository, Refills, StandingsRepository],
    { provide: APP_GUARD, useClass: TokenGuard },
  ],
  exports: [Accounts, PasswordResets, WrongCodes],
})
export class AccountsModule {}
