import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { ActionsRepository } from './actions.repository';
import { HistoryService } from './history.service';
import { MySessionsController } from './my-sessions.controller';
import { OpeningService } from './opening.service';
import { PlayService } from './play.service';
import { RecordService } from './record.service';
import { SessionsRepository } from './sessions.repository';
import { SkillService } from './skill.service';

const PROVIDERS = [
  ActionsRepository,
  PlayService,
  HistoryService,
  SkillService,
  OpeningService,
  RecordService,
  SessionsRepository,
];

@Module({
  imports: [AccountsModule],
  controllers: [MySessionsController],
  providers: PROVIDERS,
  exports: PROVIDERS,
})
export class SessionsModule {}
