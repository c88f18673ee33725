import { Module } from '@nestjs/common';
import { sessionsController } from '../../sessions/sessions.controller';
import { SessionsModule } from '../../sessions/sessions.module';
import { RacesController } from './races.controller';
import { RacesRoundDto, RacesSessionDto } from './races.dto';
import { OpenRacesRequestDto, RaceBetRequestDto, StartRequestDto } from './requests.dto';
import { races } from './rules/races';

const RacesSessionsController = sessionsController(races, {
  open: OpenRacesRequestDto,
  session: RacesSessionDto,
  round: RacesRoundDto,
  actions: [RaceBetRequestDto, StartRequestDto],
  closing: 'Bets on a race that has not started are refunded.',
  replayExamples: {
    race: {
      summary: 'One bet and one race',
      value: {
        seed: 42,
        oddsRule: 'form',
        actions: [{ type: 'bet', horse: 'Brown', wager: 10 }, { type: 'start' }],
      },
    },
  },
});

@Module({ imports: [SessionsModule], controllers: [RacesSessionsController, RacesController] })
export class RacesModule {}
