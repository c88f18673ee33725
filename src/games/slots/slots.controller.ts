import { Controller, Get, Header, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../platform/routes/operation';
import { JSON_TYPE, MIB } from '../../platform/http/bodies';
import { BytesOf, JsonBody, QueryOf } from '../../platform/routes/parameters';
import { Dealer } from '../../sessions/dealer';
import { Playing, type Seat } from '../../sessions/seat';
import { Workers } from '../../platform/workers/workers';
import { FoundSeedsDto, SeedQuery, TranscriptDto, TranscriptRequestDto } from './grading.dto';
import type { PullRequest } from './rules/actions';
import { SEARCH_RANGE } from './rules/seed-search';
import { slots } from './rules/slots';
import { PullRequestDto, SLOTS_RULES, SlotsRulesDto, SlotsSessionDto } from './slots.dto';

@ApiTags('Slots')
@Controller('v1/slots')
export class SlotsController {
  constructor(
    private readonly dealer: Dealer,
    private readonly workers: Workers,
  ) {}

  @Post('sessions/:id/pulls')
  @Operation({
    id: 'pullHandle',
    summary: 'Pull the handle',
    description: `The game session closes once it has lost more than ${SLOTS_RULES.lossLimit}.`,
    answer: [SlotsSessionDto, 'The game session, with this pull as its `round`.'],
    refusals: ['session_closed', 'insufficient_funds'],
  })
  pull(@Playing() seat: Seat, @JsonBody(PullRequestDto) request: PullRequest) {
    return this.dealer.play(slots, seat, { type: 'pull', ...request });
  }

  @Get('rules')
  @Operation({
    id: 'getSlotsRules',
    summary: 'Read the limits and the pay table',
    answer: [SlotsRulesDto, 'The rules.'],
  })
  rules() {
    return SLOTS_RULES;
  }

  @Post('transcripts')
  @Header('Content-Type', JSON_TYPE)
  @Operation({
    id: 'makeSlotsTranscript',
    summary: "Get the console game's output, and grade a program's",
    answer: [TranscriptDto, 'The right output, and the first line that differs from it.'],
  })
  transcript(@BytesOf(TranscriptRequestDto, MIB) body: Buffer) {
    return this.workers.run('transcript', { body });
  }

  @Get('seeds')
  @Header('Content-Type', JSON_TYPE)
  @Operation({
    id: 'findSlotsSeeds',
    summary: 'Find seeds whose first pulls match as asked',
    description: `One request tries at most ${SEARCH_RANGE.toLocaleString('en')} seeds.`,
    answer: [FoundSeedsDto, 'The seeds, and where to search on.'],
  })
  seeds(@QueryOf(SeedQuery) query: SeedQuery) {
    return this.workers.run('searchSeeds', query);
  }
}
