import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../accounts/auth/player';
import { refusingTakenName } from '../accounts/auth/taken-names';
import { invalid } from '../core/input-error';
import { Refusal } from '../core/refusal';
import { Clock, DAY_MS } from '../platform/clock';
import { newCode } from '../platform/codes';
import { asOf } from '../sessions/contest-entry';
import { newServerSeed } from '../sessions/opening.service';
import { ContestRow } from '../storage/entities/contest.entity';
import { ArrivedBetsService } from './arrived-bets.service';
import { ContestStepService } from './contest-step.service';
import { isOrganiser } from './contest-view.service';
import { type Change, ContestsRepository } from './contests.repository';
import { EntriesRepository } from './entries.repository';
import { CONTEST_CODE_LENGTH, MAX_YEARS, NICKNAME_TAKEN } from './limits';
import type { NewContest } from './new-contest';
import type { ManagedContest } from './parameters';
import { AdvanceRequestDto, ContestChangeRequestDto } from './requests.dto';

/** All that an organiser does. */
@Injectable()
export class ContestManagementService {
  constructor(
    private readonly contests: ContestsRepository,
    private readonly entries: EntriesRepository,
    private readonly steps: ContestStepService,
    private readonly arrivedBets: ArrivedBetsService,
    private readonly clock: Clock,
  ) {}

  async create(
    { id: organiserId }: Caller,
    { name, game, terms, endsAt }: NewContest,
  ): Promise<string> {
    const now = this.clock.now();
    if (endsAt) this.checkEnd(endsAt);
    // Where luck decides and people play at different times, the first could tell the rest what comes.
    const isShared = terms.pace === 'together' || terms.rankBy === 'skill';
    const contest: ContestRow = {
      id: randomUUID(),
      code: newCode(CONTEST_CODE_LENGTH),
      organiserId,
      name,
      terms,
      joinable: true,
      game: game.name,
      rulesVersion: game.rulesVersion,
      serverSeed: isShared ? newServerSeed() : null,
      clientSeeds: {},
      lastNumber: 0,
      closedStep: 0,
      isClosed: false,
      isErased: false,
      step: 0,
      status: 'waiting',
      version: 0,
      endsAt,
      advanceAt: null,
      dueAt: endsAt,
      steppedAt: now,
      createdAt: now,
    };
    await this.contests.insert(contest, organiserId);
    return contest.id;
  }

  /** Answers once everyone has been paid. */
  async advance(managed: ManagedContest, { step, clientSeed }: AdvanceRequestDto): Promise<void> {
    const seen = await this.contests.get(managed.id);
    refuseOthers(seen, managed.caller);
    // A server may have died in the middle of the last step.
    if (seen.closedStep > seen.step) await this.steps.bringUpToDate(managed.id);
    if (seen.closedStep > 0) await this.arrivedBets.finish();
    await this.changeAsOrganiser(managed, (contest) => {
      const reason = whyNoAdvance(asOf(contest, this.clock.now()), step ?? seen.closedStep);
      if (reason) throw new Refusal('action_not_allowed', reason);
      return this.steps.closingStep(contest, clientSeed);
    });
    await this.steps.bringUpToDate(managed.id);
  }

  async close(managed: ManagedContest): Promise<void> {
    await this.changeAsOrganiser(managed, () => this.steps.closing());
    await this.steps.bringUpToDate(managed.id);
  }

  async change(
    managed: ManagedContest,
    { joinable, endsAt }: ContestChangeRequestDto,
  ): Promise<void> {
    await this.changeAsOrganiser(managed, (contest) => {
      const changed = { joinable: joinable ?? contest.joinable, version: contest.version + 1 };
      if (endsAt === undefined) return changed;
      const now = this.clock.now();
      if (asOf(contest, now).isClosed)
        throw new Refusal('action_not_allowed', 'The contest is over.');
      this.checkEnd(new Date(endsAt));
      // Setting `dueAt` makes a server look at the contest, and so at its new end.
      return { ...changed, endsAt: new Date(endsAt), dueAt: now };
    });
  }

  /** Hides the contest at once. Its rows are deleted later, in batches. */
  async erase(managed: ManagedContest): Promise<void> {
    await this.changeAsOrganiser(managed, () => ({
      isErased: true,
      isClosed: true,
      dueAt: this.clock.now(),
    }));
  }

  async rename(managed: ManagedContest, number: number, name: string): Promise<void> {
    const renaming = this.changeAsOrganiser(managed, async (contest, manager) => {
      const entry = await this.entries.get(manager, contest, number);
      if (entry.name === null)
        throw new Refusal(
          'not_found',
          `Entrant ${number} has deleted their account, and stays without a name.`,
        );
      await this.entries.rename(manager, entry, name);
      return { version: contest.version + 1 };
    });
    await refusingTakenName(renaming, NICKNAME_TAKEN);
  }

  async remove(managed: ManagedContest, number: number): Promise<void> {
    await this.changeAsOrganiser(managed, async (contest, manager) => {
      const entry = await this.entries.get(manager, contest, number);
      const isBehind = entry.step < contest.closedStep || contest.isClosed;
      if (entry.isOpen && entry.sessionId && isBehind) {
        throw new Refusal(
          'action_not_allowed',
          'This entrant is being played through a step. Try again in a moment.',
        );
      }
      await this.entries.remove(manager, entry);
      return { version: contest.version + 1 };
    });
  }

  private checkEnd(endsAt: Date): void {
    const now = this.clock.now();
    if (endsAt <= now) throw invalid(`is in the past: it is now ${now.toISOString()}`, 'endsAt');
    if (endsAt > this.clock.after(MAX_YEARS * 366 * DAY_MS))
      throw invalid(`must be at most ${MAX_YEARS} years ahead`, 'endsAt');
  }

  private changeAsOrganiser({ id, caller }: ManagedContest, change: Change): Promise<ContestRow> {
    return this.contests.change(id, (contest, manager) => {
      refuseOthers(contest, caller);
      return change(contest, manager);
    });
  }
}

function refuseOthers(contest: ContestRow, caller: Caller): void {
  if (!isOrganiser(contest, caller))
    throw new Refusal('forbidden', 'Only its organiser can manage a contest.');
}

function whyNoAdvance({ isClosed, closedStep, terms }: ContestRow, step: number): string | null {
  if (isClosed) return 'The contest is over.';
  if (step !== closedStep) return `The contest is at step ${closedStep}, not ${step}.`;
  const hasStarted = terms.pace === 'own' && closedStep > 0;
  return hasStarted
    ? 'The contest has started, and each entrant now plays alone. Close it to end it.'
    : null;
}
