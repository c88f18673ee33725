import { Module } from '@nestjs/common';
import { OpenRequestDto } from '../../sessions/session.dto';
import { sessionsController } from '../../sessions/sessions.controller';
import { SessionsModule } from '../../sessions/sessions.module';
import { slots } from './rules/slots';
import { SlotsController } from './slots.controller';
import { PullRequestDto, SlotsRoundDto, SlotsSessionDto } from './slots.dto';

const SlotsSessionsController = sessionsController(slots, {
  open: OpenRequestDto,
  session: SlotsSessionDto,
  round: SlotsRoundDto,
  actions: [PullRequestDto],
  closing: 'Nothing is at stake between pulls.',
  replayExamples: {
    claimed: {
      summary: 'A refused wager, then a loss',
      value: {
        seed: 42,
        actions: [
          { type: 'pull', wager: 51, refused: 'invalid_request' },
          { type: 'pull', wager: 5 },
        ],
        rounds: [{ reels: ['Plums', 'Bells', 'Cherries'], net: -5 }],
      },
    },
  },
});

@Module({ imports: [SessionsModule], controllers: [SlotsSessionsController, SlotsController] })
export class SlotsModule {}
