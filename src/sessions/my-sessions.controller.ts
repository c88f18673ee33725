import { Controller, Get, Query } from '@nestjs/common';
import { ApiPropertyOptional, ApiTags, PickType } from '@nestjs/swagger';
import { IsOptional } from 'class-validator';
import { Me } from '../accounts/auth/caller';
import type { Caller } from '../accounts/auth/player';
import { GameList } from '../core/game';
import { inParameters } from '../core/input-error';
import { formatMoney } from '../core/money';
import { formatId } from '../platform/ids';
import { enumOf, EVERY_GAME, Field, INTEGER } from '../platform/routes/fields';
import { Operation } from '../platform/routes/operation';
import { Cursors, pageOf, PageQuery, placeByCreation } from '../platform/routes/paging';
import { IsOneOf } from '../platform/validation/constraints';
import { GameSessionRow } from '../storage/entities/game-session.entity';
import { SESSION_STATUSES, type SessionStatus, statusOf } from './game-session';
import { SessionDto } from './session.dto';
import { SessionsRepository } from './sessions.repository';

const CURSORS = Cursors.byCreation('sessions', 'ses');

class SessionsQuery extends PageQuery {
  @ApiPropertyOptional({ description: 'Only of this game.', ...enumOf([EVERY_GAME]) })
  @IsOptional()
  game?: string;

  @ApiPropertyOptional({ description: 'Only these.' })
  @IsOptional()
  @IsOneOf(SESSION_STATUSES)
  status?: SessionStatus;

  @ApiPropertyOptional({ description: 'Leaves out those in which nothing was played.' })
  @IsOptional()
  @IsOneOf(['true'])
  played?: 'true';
}

class SessionSummaryDto extends PickType(SessionDto, [
  'id',
  'mode',
  'status',
  'net',
  'version',
  'createdAt',
  'updatedAt',
]) {
  @Field(enumOf([EVERY_GAME]))
  game!: string;

  @Field(INTEGER, 'How many are finished.')
  rounds!: number;
}

@ApiTags('Players')
@Controller('v1/players/me/sessions')
export class MySessionsController {
  constructor(
    private readonly sessions: SessionsRepository,
    private readonly games: GameList,
  ) {}

  @Get()
  @Operation({
    summary: 'List your game sessions',
    answer: [pageOf(SessionSummaryDto), 'A page of game sessions, the newest first.'],
  })
  async listMySessions(@Me() me: Caller, @Query() query: SessionsQuery) {
    if (query.game !== undefined) inParameters(() => this.games.named(query.game), 'game');
    const found = await this.sessions.ofPlayer(me.id, query, CURSORS.read(query), query.limit + 1);
    return CURSORS.page(found, query, (row) => placeByCreation('ses', row), viewSummary);
  }
}

function viewSummary(session: GameSessionRow): SessionSummaryDto {
  return {
    id: formatId('ses', session.id),
    game: session.game,
    mode: session.generator.mode,
    status: statusOf(session),
    net: formatMoney(session.net),
    version: session.version,
    rounds: session.rounds,
    createdAt: session.createdAt.toISOString(),
    updatedAt: session.updatedAt.toISOString(),
  };
}
