import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../platform/routes/operation';
import { WorkerService } from '../../platform/workers/worker.service';
import { HistoryService } from '../../sessions/history.service';
import { PlayService } from '../../sessions/play.service';
import { Numbered, SessionRef } from '../../sessions/session-ref';
import { REVIEW } from './jobs';
import { POKER_RULES, PokerSessionDto, ReviewDto } from './poker.dto';
import { DealRequestDto, PokerBetsRequestDto } from './requests.dto';
import { HAND_NOT_ELIGIBLE, poker } from './rules/poker';

@ApiTags('Poker')
@Controller('v1/poker')
export class PokerController {
  constructor(
    private readonly play: PlayService,
    private readonly history: HistoryService,
    private readonly workers: WorkerService,
  ) {}

  @Post('sessions/:id/deal')
  @Operation({
    action: 'deal',
    summary: 'Step 1: deal four hands',
    description: `The round's whole stake, ${POKER_RULES.roundStake}, leaves the balance now. Next, place the bets.`,
    answer: [PokerSessionDto, 'The game session, with the new `round`.'],
    refusals: ['session_closed', 'action_not_allowed', 'insufficient_funds'],
  })
  dealHands(@SessionRef() ref: SessionRef, @Body() request: DealRequestDto) {
    return this.play.act(poker, ref, { type: 'deal', ...request });
  }

  @Post('sessions/:id/bets')
  @Operation({
    action: 'bet',
    summary: "Step 2: place this street's bets",
    description: `Spread exactly ${POKER_RULES.streetStake} over the hands. After the flop, only hands that were backed pre-flop can be backed. Next, advance.`,
    answer: [PokerSessionDto, 'The game session, with the bets in its `round`.'],
    refusals: ['session_closed', 'action_not_allowed', HAND_NOT_ELIGIBLE],
  })
  placePokerBets(@SessionRef() ref: SessionRef, @Body() request: PokerBetsRequestDto) {
    return this.play.act(poker, ref, { type: 'bet', ...request });
  }

  @Post('sessions/:id/advance')
  @Operation({
    action: 'advance',
    summary: 'Step 3: advance to the next street',
    description:
      'After the flop and after the turn, go back to step 2. The third advance shows the river and settles the round.',
    answer: [PokerSessionDto, 'The game session, with more of the board shown.'],
    refusals: ['session_closed', 'action_not_allowed'],
  })
  advanceStreet(@SessionRef() ref: SessionRef) {
    return this.play.act(poker, ref, { type: 'advance' });
  }

  @Get('sessions/:id/rounds/:number/review')
  @Operation({
    summary: 'Compare the bets of a settled round with the best ones',
    answer: [ReviewDto, 'The expected value that each choice gave up.'],
    refusals: ['action_not_allowed'],
  })
  async reviewPokerRound(
    @SessionRef({ readOnly: true }) ref: SessionRef,
    @Numbered() number: number,
  ) {
    return this.workers.run(REVIEW, await this.history.roundToReview(poker, ref, number));
  }
}
