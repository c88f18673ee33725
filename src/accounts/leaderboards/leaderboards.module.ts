import { Module } from '@nestjs/common';
import { Leaderboards } from './leaderboards';
import { LeaderboardsController } from './leaderboards.controller';

@Module({ controllers: [LeaderboardsController], providers: [Leaderboards] })
export class LeaderboardsModule {}
