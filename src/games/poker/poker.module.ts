import { Module } from '@nestjs/common';
import { sessionsController } from '../../sessions/sessions.controller';
import { SessionsModule } from '../../sessions/sessions.module';
import { poker } from '.';
import { PokerController } from './poker.controller';
import { POKER_RULES, PokerRoundDto, PokerRulesDto, PokerSessionDto } from './poker.dto';
import { PokerToolsController } from './tools.controller';

const PokerSessionsController = sessionsController(poker, {
  session: PokerSessionDto,
  round: PokerRoundDto,
  rules: [PokerRulesDto, POKER_RULES],
  closing: 'A round in progress is forfeited.',
});

@Module({
  imports: [SessionsModule],
  controllers: [PokerSessionsController, PokerController, PokerToolsController],
})
export class PokerModule {}
