import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { ContestsModule } from '../contests/contests.module';
import { AdminLogRepository } from './admin-log.repository';
import { AdminContestsController } from './contests.controller';
import { DailyCountsRepository } from './daily-counts.repository';
import { AdminOverviewController } from './overview.controller';
import { AdminPlayersController } from './players.controller';
import { RosterRepository } from './roster.repository';
import { SnapshotService } from './snapshot.service';

@Module({
  imports: [AccountsModule, ContestsModule],
  controllers: [AdminOverviewController, AdminPlayersController, AdminContestsController],
  providers: [AdminLogRepository, DailyCountsRepository, RosterRepository, SnapshotService],
})
export class AdminModule {}
