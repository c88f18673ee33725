import { Body, Controller, Delete, Patch, Post, Res, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Me } from '../accounts/auth/caller';
import type { Caller } from '../accounts/auth/player';
import { GameList } from '../core/game';
import { formatId } from '../platform/ids';
import { Operation } from '../platform/routes/operation';
import type { GameDefinition } from '../sessions/game-definition';
import { Numbered } from '../sessions/session-ref';
import { ContestManagementService } from './contest-management.service';
import { ContestViewService } from './contest-view.service';
import { contestDtos } from './contest.dto';
import { TOO_MANY_CONTESTS } from './limits';
import { readNewContest } from './new-contest';
import { ManagedContest } from './parameters';
import { AdvanceRequestDto, ContestChangeRequestDto, EntryChangeRequestDto } from './requests.dto';

const EntryNumber = () => Numbered("The entrant's `number` in the standings.");

/** The routes that set a contest up and manage it. */
export function organiserController(dtos: ReturnType<typeof contestDtos>): Type<object> {
  @ApiTags('Contests')
  @Controller('v1/contests')
  class OrganiserController {
    constructor(
      private readonly management: ContestManagementService,
      private readonly views: ContestViewService,
      private readonly games: GameList<GameDefinition>,
    ) {}

    @Post()
    @Operation({
      summary: 'Set up a contest',
      description: 'You become its organiser. Give entrants its `code`, and advance it to start.',
      body: dtos.request,
      status: 201,
      answer: [dtos.contest, 'The new contest.'],
      headers: { Location: 'The path of the contest.' },
      refusals: [TOO_MANY_CONTESTS],
    })
    async createContest(
      @Me() me: Caller,
      @Body() body: object | undefined,
      @Res({ passthrough: true }) reply: FastifyReply,
    ) {
      const id = await this.management.create(me, readNewContest(this.games, { ...body }));
      reply.header('Location', `/v1/contests/${formatId('con', id)}`);
      return this.views.read(id, me);
    }

    @Post(':id/advance')
    @Operation({
      summary: 'Start it, or play its next step',
      description: 'It closes the betting, and answers once everyone has been paid.',
      answer: [dtos.contest, 'The contest after this step.'],
      refusals: ['action_not_allowed'],
    })
    async advanceContest(
      @ManagedContest() managed: ManagedContest,
      @Body() request: AdvanceRequestDto,
    ) {
      await this.management.advance(managed, request);
      return this.views.read(managed.id, managed.caller);
    }

    @Post(':id/close')
    @Operation({
      summary: 'End it early',
      description:
        'Every game session closes: race bets are refunded, and a poker round in progress is forfeited. Closing again changes nothing.',
      answer: [dtos.contest, 'The finished contest.'],
    })
    async closeContest(@ManagedContest() managed: ManagedContest) {
      await this.management.close(managed);
      return this.views.read(managed.id, managed.caller);
    }

    @Patch(':id')
    @Operation({
      summary: 'Lock or unlock it, or set when it ends',
      description: 'What is absent or `null` stays as it is.',
      answer: [dtos.contest, 'The contest.'],
      refusals: ['action_not_allowed'],
    })
    async changeContest(
      @ManagedContest() managed: ManagedContest,
      @Body() request: ContestChangeRequestDto,
    ) {
      await this.management.change(managed, request);
      return this.views.read(managed.id, managed.caller);
    }

    @Delete(':id')
    @Operation({
      summary: 'Erase it',
      answer: [undefined, 'It is gone, with its entries and their game sessions.'],
    })
    deleteContest(@ManagedContest() managed: ManagedContest) {
      return this.management.erase(managed);
    }

    @Patch(':id/entries/:number')
    @Operation({
      summary: 'Rename an entrant',
      answer: [dtos.contest, 'The contest.'],
      refusals: ['name_taken'],
    })
    async renameEntrant(
      @ManagedContest() managed: ManagedContest,
      @EntryNumber() number: number,
      @Body() { name }: EntryChangeRequestDto,
    ) {
      await this.management.rename(managed, number, name);
      return this.views.read(managed.id, managed.caller);
    }

    @Delete(':id/entries/:number')
    @Operation({
      summary: 'Remove an entrant',
      answer: [undefined, 'The entry is gone, with its game session.'],
      refusals: ['action_not_allowed'],
    })
    removeEntrant(@ManagedContest() managed: ManagedContest, @EntryNumber() number: number) {
      return this.management.remove(managed, number);
    }
  }
  return OrganiserController;
}
