import { Module } from '@nestjs/common';
import { ContestsModule } from '../../contests/contests.module';
import { sessionsController } from '../../sessions/sessions.controller';
import { SessionsModule } from '../../sessions/sessions.module';
import { races } from '.';
import { RacesController } from './races.controller';
import { RACES_RULES, RacesRoundDto, RacesRulesDto, RacesSessionDto } from './races.dto';

const RacesSessionsController = sessionsController(races, {
  session: RacesSessionDto,
  round: RacesRoundDto,
  rules: [RacesRulesDto, RACES_RULES],
  closing: 'Bets on a race that has not started are refunded.',
});

@Module({
  imports: [SessionsModule, ContestsModule],
  controllers: [RacesSessionsController, RacesController],
})
export class RacesModule {}
