import { Body, Controller, Module, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Field, INTEGER, orNull } from '../../platform/routes/fields';
import { Operation } from '../../platform/routes/operation';
import { PlayService } from '../../sessions/play.service';
import { SessionRef } from '../../sessions/session-ref';
import { RoundDto, RulesDto, sessionDtoOf, sharedRules } from '../../sessions/session.dto';
import { sessionsController } from '../../sessions/sessions.controller';
import { SessionsModule } from '../../sessions/sessions.module';
import { coin } from '.';
import { CallRequestDto, FlipRequestDto, RaiseRequestDto } from './requests.dto';
import { RAISE_TOO_HIGH } from './rules';

class CoinRoundDto extends RoundDto {
  @Field({ ...INTEGER, isArray: true })
  flips!: readonly number[];
}

class CoinSessionDto extends sessionDtoOf(coin) {
  @Field(orNull({ type: CoinRoundDto }))
  round!: CoinRoundDto | null;
}

const Action = (action: string) =>
  Operation({
    id: `${action}Coin`,
    action,
    summary: `Play a ${action}`,
    answer: [CoinSessionDto, 'The game session.'],
    refusals: ['session_closed', 'action_not_allowed', 'insufficient_funds', RAISE_TOO_HIGH],
  });

@ApiTags('Coin')
@Controller('v1/coin/sessions/:id')
class CoinController {
  constructor(private readonly play: PlayService) {}

  @Post('flip')
  @Action('flip')
  flip(@SessionRef() ref: SessionRef, @Body() request: FlipRequestDto) {
    return this.play.act(coin, ref, { type: 'flip', ...request });
  }

  @Post('raises')
  @Action('raise')
  raise(@SessionRef() ref: SessionRef, @Body() request: RaiseRequestDto) {
    return this.play.act(coin, ref, { type: 'raise', ...request });
  }

  @Post('call')
  @Action('call')
  call(@SessionRef() ref: SessionRef, @Body() request: CallRequestDto) {
    return this.play.act(coin, ref, { type: 'call', ...request });
  }
}

const CoinSessionsController = sessionsController(coin, {
  session: CoinSessionDto,
  round: CoinRoundDto,
  rules: [RulesDto, sharedRules(coin)],
  closing: 'A round in progress is forfeited.',
});

@Module({ imports: [SessionsModule], controllers: [CoinSessionsController, CoinController] })
export class CoinModule {}
