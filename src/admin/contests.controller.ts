import { Get, Post, Query } from '@nestjs/common';
import { ContestStepService } from '../contests/contest-step.service';
import { viewHeading } from '../contests/contest-view.service';
import { ContestsRepository } from '../contests/contests.repository';
import { ContestId } from '../contests/parameters';
import { quote } from '../core/input-error';
import { formatId } from '../platform/ids';
import { Cursors, pageOf, placeByCreation } from '../platform/routes/paging';
import { AdminLogRepository } from './admin-log.repository';
import { AdminContestDto, AllContestsQuery } from './admin.dto';
import { AdminController, AdminOperation } from './admin.guard';

const CURSORS = Cursors.byCreation('all contests', 'con');

@AdminController()
export class AdminContestsController {
  constructor(
    private readonly contests: ContestsRepository,
    private readonly steps: ContestStepService,
    private readonly log: AdminLogRepository,
  ) {}

  @Get('contests')
  @AdminOperation({
    summary: "List everyone's contests",
    answer: [pageOf(AdminContestDto), 'A page of contests, the newest first.'],
  })
  async listAllContests(@Query() query: AllContestsQuery) {
    const found = await this.contests.list(
      { status: query.status },
      CURSORS.read(query),
      query.limit + 1,
    );
    return CURSORS.page(
      found,
      query,
      (contest) => placeByCreation('con', contest),
      (contest): AdminContestDto => ({
        ...viewHeading(contest, null),
        code: contest.code,
        entrants: contest.entrants,
        organiser: contest.organiser,
      }),
    );
  }

  @Post('contests/:id/close')
  @AdminOperation({
    summary: 'End a contest, as its organiser could',
    answer: [undefined, 'It has finished.'],
  })
  async endAnyContest(@ContestId() id: string): Promise<void> {
    await this.contests.change(id, async ({ isClosed, name }, manager) => {
      const deed = {
        action: 'end_contest',
        subject: formatId('con', id),
        detail: `Ended ${quote(name)}.`,
      } as const;
      if (!isClosed) await this.log.add(deed, manager);
      return this.steps.closing();
    });
    await this.steps.bringUpToDate(id);
  }
}
