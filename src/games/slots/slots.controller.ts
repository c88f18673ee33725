import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { MIB } from '../../platform/http/sizes';
import { Operation } from '../../platform/routes/operation';
import { LargeBody } from '../../platform/routes/parameters';
import { WorkerService } from '../../platform/workers/worker.service';
import { PlayService } from '../../sessions/play.service';
import { SessionRef } from '../../sessions/session-ref';
import { FoundSeedsDto, SeedQuery, TranscriptDto } from './grading.dto';
import { SEED_SEARCH, TRANSCRIPT } from './jobs';
import { PullRequestDto, TranscriptRequestDto } from './requests.dto';
import { SEARCH_RANGE } from './rules/seed-search';
import { slots } from './rules/slots';
import { SLOTS_RULES, SlotsSessionDto } from './slots.dto';

@ApiTags('Slots')
@Controller('v1/slots')
export class SlotsController {
  constructor(
    private readonly play: PlayService,
    private readonly workers: WorkerService,
  ) {}

  @Post('sessions/:id/pulls')
  @Operation({
    action: 'pull',
    summary: 'Pull the handle',
    description: `The game session closes once it has lost more than ${SLOTS_RULES.lossLimit}.`,
    answer: [SlotsSessionDto, 'The game session, with this pull as its `round`.'],
    refusals: ['session_closed', 'insufficient_funds'],
  })
  pullHandle(@SessionRef() ref: SessionRef, @Body() request: PullRequestDto) {
    return this.play.act(slots, ref, { type: 'pull', ...request });
  }

  @Post('transcripts')
  @Operation({
    summary: "Get the console game's output, and grade a program's",
    answer: [TranscriptDto, 'The right output, and the first line that differs from it.'],
  })
  makeSlotsTranscript(@LargeBody(TranscriptRequestDto, MIB) body: Buffer) {
    return this.workers.run(TRANSCRIPT, body);
  }

  @Get('seeds')
  @Operation({
    summary: 'Find seeds whose first pulls match as asked',
    description: `One request tries at most ${SEARCH_RANGE.toLocaleString('en')} seeds.`,
    answer: [FoundSeedsDto, 'The seeds, and where to search on.'],
  })
  findSlotsSeeds(@Query() query: SeedQuery) {
    return this.workers.run(SEED_SEARCH, query);
  }
}
