import { Module } from '@nestjs/common';
import { ActionsRepository } from './actions.repository';
import { Dealer } from './dealer';
import { History } from './history';
import { Judge } from './judge';
import { MySessionsController } from './my-sessions.controller';
import { Opener } from './opener';
import { Records } from './records';
import { SessionsRepository } from './sessions.repository';

const PROVIDERS = [ActionsRepository, Dealer, History, Judge, Opener, Records, SessionsRepository];

@Module({ controllers: [MySessionsController], providers: PROVIDERS, exports: PROVIDERS })
export class SessionsModule {}
