import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Guesses } from './guesses';
import { Passwords } from './passwords';
import { TokenGuard } from './token.guard';
import { Tokens } from './tokens';

@Module({
  providers: [Guesses, Passwords, Tokens, { provide: APP_GUARD, useClass: TokenGuard }],
  exports: [Guesses, Passwords, Tokens],
})
export class AuthModule {}
