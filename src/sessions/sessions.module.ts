import { Module } from '@nestjs/common';
import { Turns } from '../platform/turns';
import { Workers } from '../platform/workers/workers';
import { ActionWriter } from './action-writer';
import { Dealer } from './dealer';
import { History } from './history';
import { Idempotency } from './idempotency';
import { Opener } from './opener';
import { Records } from './records';
import { SessionReader } from './session-reader';

const SHARED = [Dealer, History, Idempotency, Opener, Records, Workers];

@Module({
  providers: [...SHARED, ActionWriter, SessionReader, Turns],
  exports: [...SHARED, Turns],
})
export class SessionsModule {}
