import { finished } from 'node:stream';
import { Body, Controller, Get, Post, Query, Res, type Type } from '@nestjs/common';
import { ApiTags, getSchemaPath } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Me, MeOrGuest } from '../accounts/auth/caller';
import type { Caller } from '../accounts/auth/player';
import { formatId } from '../platform/ids';
import { type IdempotencyKey, Key } from '../platform/routes/idempotency-key';
import { Operation, VERSIONED } from '../platform/routes/operation';
import { Cursors, pageOf, PageQuery, placeByCreation } from '../platform/routes/paging';
import { Address } from '../platform/routes/parameters';
import { showVersion } from '../platform/routes/preconditions';
import type { GameDefinition } from '../sessions/game-definition';
import { ContestEntryService } from './contest-entry.service';
import { ContestEventsService } from './contest-events.service';
import { ContestViewService, isOrganiser, viewHeading } from './contest-view.service';
import { contestDtos, ContestStandingDto, MyContestDto, schemaOf } from './contest.dto';
import { ContestsRepository } from './contests.repository';
import { CONTEST_FULL, MAX_ENTRANTS } from './limits';
import { ContestId } from './parameters';
import { EntryRequestDto, StandingsQuery } from './requests.dto';
import { standingsCsv, standingsDisposition } from './standings-csv';

const PLACES = Cursors.counting('standings', MAX_ENTRANTS);
const MINE = Cursors.byCreation('contests', 'con');

/** The routes that enter a contest and watch it. */
export function entrantsController(
  games: readonly GameDefinition[],
  dtos: ReturnType<typeof contestDtos>,
): Type<object> {
  @ApiTags('Contests')
  @Controller('v1')
  class EntrantsController {
    constructor(
      private readonly entry: ContestEntryService,
      private readonly views: ContestViewService,
      private readonly contests: ContestsRepository,
      private readonly streams: ContestEventsService,
    ) {}

    @Post('contests/entries')
    @Operation({
      summary: 'Enter a contest by its code',
      description:
        "Then play through that game's ordinary routes. A guest's game session `id` is their only key. A player who enters again gets the same one.",
      status: 201,
      answer: [
        { 'application/json': { oneOf: games.map((game) => schemaOf(game, 'Session')) } },
        'Your game session.',
      ],
      headers: { Location: 'The path of the game session.', ...VERSIONED },
      refusals: ['not_found', 'name_taken', 'action_not_allowed', CONTEST_FULL],
    })
    async enterContest(
      @Body() request: EntryRequestDto,
      @MeOrGuest() caller: Caller | null,
      @Key() key: IdempotencyKey | null,
      @Address() address: string,
      @Res({ passthrough: true }) reply: FastifyReply,
    ) {
      const session = await this.entry.enter(request, caller, key, address);
      reply.header('Location', `/v1/${session.game}/sessions/${session.id}`);
      showVersion(reply, session.version);
      return session;
    }

    @Get('contests/:id')
    @Operation({
      summary: 'Read a contest',
      answer: [dtos.contest, 'The contest as it stands.'],
    })
    getContest(@ContestId() id: string, @MeOrGuest() caller: Caller | null) {
      return this.views.read(id, caller);
    }

    @Get('contests/:id/events')
    @Operation({
      summary: 'Follow a contest as server-sent events',
      description:
        "Each event's `data` is the whole `Contest` as JSON, and its `id` the step. The present state comes at once, then every step, and bets and arrivals twice a second at most. An empty event named `heartbeat` comes every 15 seconds. The stream ends after the event with the status `finished`. Swagger UI shows nothing until then: use `curl -N` or `EventSource`.",
      answer: [
        { 'text/event-stream': { $ref: getSchemaPath(dtos.contest) } },
        "The stream. The schema is that of each event's `data`.",
      ],
    })
    async watchContest(@ContestId() id: string, @Res() reply: FastifyReply) {
      await this.contests.get(id);
      if (reply.raw.destroyed) return;
      const stream = this.streams.open(id);
      finished(reply.raw, () => stream.destroy());
      // The last header tells nginx not to buffer it.
      void reply
        .type('text/event-stream; charset=utf-8')
        .headers({ 'Cache-Control': 'no-store', 'X-Accel-Buffering': 'no' })
        .send(stream);
    }

    @Get('contests/:id/standings')
    @Operation({
      summary: 'List the standings',
      description:
        'More rounds rank first, and then `rankBy` decides. At `own` pace, rounds alone decide until the end.',
      answer: [pageOf(ContestStandingDto), 'A page of standings, the best first.'],
    })
    async listContestStandings(
      @ContestId() id: string,
      @Query() query: StandingsQuery,
      @MeOrGuest() caller: Caller | null,
    ) {
      const skip = PLACES.read(query) ?? 0;
      const { contest, lines, byNumber } = await this.views.snapshot(id);
      const wanted = query.number === undefined ? lines : [byNumber.get(query.number) ?? []].flat();
      return PLACES.page(
        this.views.viewStandings(contest, wanted.slice(skip, skip + query.limit + 1), caller),
        query,
        () => skip + query.limit,
        (line) => line,
      );
    }

    @Get('contests/:id/standings.csv')
    @Operation({
      summary: 'Download all the standings',
      answer: [
        { 'text/csv': { type: 'string' } },
        'For a spreadsheet, in which every name stays text. The organiser also gets an `account` column.',
      ],
    })
    async downloadContestStandings(
      @ContestId() id: string,
      @MeOrGuest() caller: Caller | null,
      @Res({ passthrough: true }) reply: FastifyReply,
    ) {
      const { contest, lines } = await this.views.snapshot(id);
      reply
        .type('text/csv; charset=utf-8')
        .header('Content-Disposition', standingsDisposition(contest.name));
      const standings = this.views.viewStandings(contest, lines, caller);
      return standingsCsv(standings, isOrganiser(contest, caller));
    }

    @Get('players/me/contests')
    @Operation({
      summary: 'List the contests that you organise or have entered',
      answer: [pageOf(MyContestDto), 'A page of contests, the newest first.'],
    })
    async listMyContests(@Me() me: Caller, @Query() query: PageQuery) {
      const found = await this.contests.list(
        { playerId: me.id },
        MINE.read(query),
        query.limit + 1,
      );
      return MINE.page(
        found,
        query,
        (contest) => placeByCreation('con', contest),
        (contest): MyContestDto => ({
          ...viewHeading(contest, me),
          entrants: contest.entrants,
          sessionId: contest.sessionId && formatId('ses', contest.sessionId),
        }),
      );
    }
  }
  return EntrantsController;
}
