import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, MeOrGuest } from '../auth/player';
import { text } from '../../core/parsers';
import { Refusal } from '../../core/refusal';
import { Operation } from '../../platform/routes/operation';
import { fromRequest, pathParameter, QueryOf } from '../../platform/routes/parameters';
import { type Board, BOARDS, COUNTED_ROUNDS_A_DAY } from '../wallets/standings';
import { Leaderboards } from './leaderboards';
import { LeaderboardDto, LeaderboardQuery } from './leaderboards.dto';

const WhichBoard = () =>
  fromRequest(
    {
      refusals: ['not_found'],
      path: [{ name: 'game', schema: { type: 'string', enum: [...BOARDS], example: 'overall' } }],
    },
    (request) => {
      const board = BOARDS.find((name) => name === pathParameter(request, 'game', text));
      if (board) return board;
      throw new Refusal('not_found', `The leaderboards are ${BOARDS.join(', ')}.`);
    },
  );

@ApiTags('Leaderboards')
@Controller('v1/leaderboards')
export class LeaderboardsController {
  constructor(private readonly leaderboards: Leaderboards) {}

  @Get(':game')
  @Operation({
    id: 'getLeaderboard',
    summary: 'Read a leaderboard',
    description: `The top 1,000 by ranked net, then by fewer rounds, then by who registered first. Only a player's first ${COUNTED_ROUNDS_A_DAY} rounds of a game in a UTC day count.`,
    answer: [LeaderboardDto, "A page of standings, and the token's player's own."],
  })
  read(
    @WhichBoard() board: Board,
    @QueryOf(LeaderboardQuery) query: LeaderboardQuery,
    @MeOrGuest() me: Caller | null,
  ) {
    return this.leaderboards.read(board, query, me);
  }
}
