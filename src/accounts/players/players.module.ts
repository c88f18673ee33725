import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module';
import { SessionsModule } from '../../sessions/sessions.module';
import { Accounts } from './accounts';
import { PlayerLists } from './lists';
import { PlayersController } from './players.controller';
import { Refills } from './refills';

@Module({
  imports: [AuthModule, SessionsModule],
  controllers: [PlayersController],
  providers: [Accounts, PlayerLists, Refills],
})
export class PlayersModule {}
