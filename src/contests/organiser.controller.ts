import { Controller, Delete, Patch, Post, Res, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Me } from '../accounts/auth/caller';
import type { Caller } from '../accounts/auth/player';
import { GameList } from '../core/game';
import { parseJsonBody } from '../core/json';
import { formatId } from '../platform/ids';
import { Operation } from '../platform/routes/operation';
import { BytesOf, JsonBody } from '../platform/routes/parameters';
import type { GameDefinition } from '../sessions/game-definition';
import { Numbered } from '../sessions/seat';
import { ContestViews } from './contest-views';
import { contestDtos } from './contest.dto';
import { TOO_MANY_CONTESTS } from './limits';
import { readNewContest } from './new-contest';
import { Organiser, type Steering } from './organiser';
import { Steered } from './parameters';
import { AdvanceRequestDto, ContestChangeRequestDto, EntryChangeRequestDto } from './requests.dto';

const EntryNumber = () => Numbered("The entrant's `number` in the standings.");

/** The routes that set a contest up and steer it. */
export function organiserController(dtos: ReturnType<typeof contestDtos>): Type<object> {
  @ApiTags('Contests')
  @Controller('v1/contests')
  class OrganiserController {
    constructor(
      private readonly organiser: Organiser,
      private readonly views: ContestViews,
      private readonly games: GameList<GameDefinition>,
    ) {}

    @Post()
    @Operation({
      id: 'createContest',
      summary: 'Set up a contest',
      description: 'You become its organiser. Give entrants its `code`, and advance it to start.',
      status: 201,
      answer: [dtos.contest, 'The new contest.'],
      headers: { Location: 'The path of the contest.' },
      refusals: [TOO_MANY_CONTESTS],
    })
    async create(
      @Me() me: Caller,
      @BytesOf(dtos.request) body: Buffer,
      @Res({ passthrough: true }) reply: FastifyReply,
    ) {
      const id = await this.organiser.create(me, readNewContest(this.games, parseJsonBody(body)));
      reply.header('Location', `/v1/contests/${formatId('con', id)}`);
      return this.views.read(id, me);
    }

    @Post(':id/advance')
    @Operation({
      id: 'advanceContest',
      summary: 'Start it, or play its next step',
      description: 'It closes the betting, and answers once everyone has been paid.',
      answer: [dtos.contest, 'The contest after this step.'],
      refusals: ['action_not_allowed'],
    })
    async advance(
      @Steered() steering: Steering,
      @JsonBody(AdvanceRequestDto) request: AdvanceRequestDto,
    ) {
      await this.organiser.advance(steering, request);
      return this.views.read(steering.id, steering.caller);
    }

    @Post(':id/close')
    @Operation({
      id: 'closeContest',
      summary: 'End it early',
      description:
        'Every game session closes: race bets are refunded, and a poker round in progress is forfeited. Closing again changes nothing.',
      answer: [dtos.contest, 'The finished contest.'],
    })
    async close(@Steered() steering: Steering) {
      await this.organiser.close(steering);
      return this.views.read(steering.id, steering.caller);
    }

    @Patch(':id')
    @Operation({
      id: 'changeContest',
      summary: 'Lock or unlock it, or set when it ends',
      description: 'What is absent or `null` stays as it is.',
      answer: [dtos.contest, 'The contest.'],
      refusals: ['action_not_allowed'],
    })
    async change(
      @Steered() steering: Steering,
      @JsonBody(ContestChangeRequestDto) request: ContestChangeRequestDto,
    ) {
      await this.organiser.change(steering, request);
      return this.views.read(steering.id, steering.caller);
    }

    @Delete(':id')
    @Operation({
      id: 'deleteContest',
      summary: 'Erase it',
      status: 204,
      answer: [undefined, 'It is gone, with its entries and their game sessions.'],
    })
    erase(@Steered() steering: Steering) {
      return this.organiser.erase(steering);
    }

    @Patch(':id/entries/:number')
    @Operation({
      id: 'renameEntrant',
      summary: 'Rename an entrant',
      answer: [dtos.contest, 'The contest.'],
      refusals: ['name_taken'],
    })
    async rename(
      @Steered() steering: Steering,
      @EntryNumber() number: number,
      @JsonBody(EntryChangeRequestDto) { name }: EntryChangeRequestDto,
    ) {
      await this.organiser.rename(steering, number, name);
      return this.views.read(steering.id, steering.caller);
    }

    @Delete(':id/entries/:number')
    @Operation({
      id: 'removeEntrant',
      summary: 'Remove an entrant',
      status: 204,
      answer: [undefined, 'The entry is gone, with its game session.'],
      refusals: ['action_not_allowed'],
    })
    remove(@Steered() steering: Steering, @EntryNumber() number: number) {
      return this.organiser.remove(steering, number);
    }
  }
  return OrganiserController;
}
