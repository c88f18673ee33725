import { Module } from '@nestjs/common';
import { OpenRequestDto } from '../../sessions/session.dto';
import { sessionsController } from '../../sessions/sessions.controller';
import { SessionsModule } from '../../sessions/sessions.module';
import { PokerController } from './poker.controller';
import { PokerRoundDto, PokerSessionDto } from './poker.dto';
import { DealRequestDto, PokerBetsRequestDto } from './requests.dto';
import { BETTING_STREETS } from './rules/layout';
import { poker } from './rules/poker';
import { PokerToolsController } from './tools.controller';

const ONE_STREET = [{ type: 'bet', bets: [{ hand: 0, wager: 4 }] }, { type: 'advance' }];

const PokerSessionsController = sessionsController(poker, {
  open: OpenRequestDto,
  session: PokerSessionDto,
  round: PokerRoundDto,
  actions: [DealRequestDto, PokerBetsRequestDto],
  closing: 'A round in progress is forfeited.',
  replayExamples: {
    round: {
      summary: 'One round, all on the first hand',
      value: {
        seed: 42,
        actions: [{ type: 'deal' }, ...BETTING_STREETS.flatMap(() => ONE_STREET)],
      },
    },
  },
});

@Module({
  imports: [SessionsModule],
  controllers: [PokerSessionsController, PokerController, PokerToolsController],
})
export class PokerModule {}
