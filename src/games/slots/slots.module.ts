import { Module } from '@nestjs/common';
import { sessionsController } from '../../sessions/sessions.controller';
import { SessionsModule } from '../../sessions/sessions.module';
import { slots } from '.';
import { SlotsController } from './slots.controller';
import { SLOTS_RULES, SlotsRoundDto, SlotsRulesDto, SlotsSessionDto } from './slots.dto';

const SlotsSessionsController = sessionsController(slots, {
  session: SlotsSessionDto,
  round: SlotsRoundDto,
  rules: [SlotsRulesDto, SLOTS_RULES],
  closing: 'Nothing is at stake between pulls.',
});

@Module({ imports: [SessionsModule], controllers: [SlotsSessionsController, SlotsController] })
export class SlotsModule {}
