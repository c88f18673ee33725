import { Module } from '@nestjs/common';
import { ActionsRepository } from './actions.repository';
import { PlayService } from './play.service';
import { HistoryService } from './history.service';
import { SkillService } from './skill.service';
import { MySessionsController } from './my-sessions.controller';
import { OpeningService } from './opening.service';
import { RecordService } from './record.service';
import { SessionsRepository } from './sessions.repository';

const PROVIDERS = [
  ActionsRepository,
  PlayService,
  HistoryService,
  SkillService,
  OpeningService,
  RecordService,
  SessionsRepository,
];

@Module({ controllers: [MySessionsController], providers: PROVIDERS, exports: PROVIDERS })
export class SessionsModule {}
