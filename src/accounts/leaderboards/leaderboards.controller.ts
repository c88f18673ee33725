import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { GameList } from '../../core/game';
import { Refusal } from '../../core/refusal';
import { text } from '../../core/values';
import { Clock } from '../../platform/clock';
import { EVERY_GAME } from '../../platform/routes/fields';
import { Operation } from '../../platform/routes/operation';
import { Cursors } from '../../platform/routes/paging';
import { fromRequest, pathParameter } from '../../platform/routes/parameters';
import { MeOrGuest } from '../auth/caller';
import type { Caller } from '../auth/player';
import { COUNTED_ROUNDS_A_DAY, dayOf, OVERALL, periodKey } from '../wallets/standings';
import { LeaderboardDto, LeaderboardQuery, viewStanding } from './leaderboards.dto';
import { RANKED_PLAYERS, StandingsRepository } from './standings.repository';

const CURSORS = Cursors.counting('ranks', RANKED_PLAYERS);

const BOARD = {
  name: 'game',
  schema: { type: 'string', enum: [EVERY_GAME, OVERALL], example: OVERALL },
};

const Board = () =>
  fromRequest({ refusals: ['not_found'], path: [BOARD] }, (request) =>
    pathParameter(request, 'game', text),
  );

@ApiTags('Leaderboards')
@Controller('v1/leaderboards')
export class LeaderboardsController {
  constructor(
    private readonly standings: StandingsRepository,
    private readonly games: GameList,
    private readonly clock: Clock,
  ) {}

  @Get(':game')
  @Operation({
    summary: 'Read a leaderboard',
    description: `The top 1,000 by ranked net, then by fewer rounds, then by who registered first. Only a player's first ${COUNTED_ROUNDS_A_DAY} rounds of a game in a UTC day count.`,
    answer: [LeaderboardDto, "A page of standings, and the token's player's own."],
  })
  async getLeaderboard(
    @Board() board: string,
    @Query() query: LeaderboardQuery,
    @MeOrGuest() me: Caller | null,
  ): Promise<LeaderboardDto> {
    const boards = [...this.games.names, OVERALL];
    if (!boards.includes(board))
      throw new Refusal('not_found', `The leaderboards are ${boards.join(', ')}.`);
    const period = periodKey(
      query.period ?? (query.date ? 'day' : 'all'),
      query.date ?? dayOf(this.clock.now()),
    );
    const { ranks, mine } = await this.standings.page(
      board,
      period,
      CURSORS.read(query) ?? 0,
      query.limit + 1,
      me?.id ?? null,
    );
    return {
      ...CURSORS.page(ranks, query, (row) => String(row.rank), viewStanding),
      me: mine ? viewStanding(mine) : null,
    };
  }
}
