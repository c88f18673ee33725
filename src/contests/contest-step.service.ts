import { type BeforeApplicationShutdown, Injectable, type OnModuleInit } from '@nestjs/common';
import { GameList } from '../core/game';
import { Clock, SECOND_MS } from '../platform/clock';
import { Log } from '../platform/log';
import { Repeater } from '../platform/repeater';
import { QUEUE_LIMIT_MS } from '../platform/waiting';
import { togetherIn } from '../sessions/contest-entry';
import { PlayService } from '../sessions/play.service';
import { ContestRow } from '../storage/entities/contest.entity';
import { ArrivedBetsService } from './arrived-bets.service';
import { ContestsRepository } from './contests.repository';
import { EntriesRepository } from './entries.repository';
import { nextAdvance } from './shared-table';

const POLL_MS = 250;
/** How long other servers leave work to the one that began it. Doing it twice is safe, only wasteful. */
export const GRACE_MS = 3 * SECOND_MS;
/** How long after an outage phones may need to send their bets again. */
const RECOVERY_MS = 5 * SECOND_MS;
/** A timer that is later than this means that the machine was suspended. */
const ASLEEP_MS = QUEUE_LIMIT_MS + RECOVERY_MS;

/** Plays contests' steps. Every server does so, and any of them can finish what another began. */
@Injectable()
export class ContestStepService implements OnModuleInit, BeforeApplicationShutdown {
  private readonly polling = new Repeater(POLL_MS, () => this.updateDue());
  private readonly updates = new Map<string, Promise<void>>();
  /** Since when this server has reached the database without a break. */
  private upSince: Date | null = null;

  constructor(
    private readonly contests: ContestsRepository,
    private readonly entries: EntriesRepository,
    private readonly play: PlayService,
    private readonly arrivedBets: ArrivedBetsService,
    private readonly games: GameList,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.polling.start(this.log);
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.polling.stop();
    await Promise.allSettled(this.updates.values());
  }

  /** The change that closes the betting on the next step. The last step closes the contest too. */
  closingStep(contest: ContestRow, clientSeed?: string): Partial<ContestRow> {
    const closedStep = contest.closedStep + 1;
    const lastStep = togetherIn(this.games.named(contest.game), contest.terms)?.lastStep(
      contest.terms.rounds,
    );
    const clientSeeds =
      clientSeed === undefined
        ? contest.clientSeeds
        : { ...contest.clientSeeds, [closedStep]: clientSeed };
    return { ...this.closing(), closedStep, clientSeeds, isClosed: closedStep === lastStep };
  }

  /** The change that ends a contest where it stands. */
  closing(): Partial<ContestRow> {
    return { isClosed: true, advanceAt: null, dueAt: this.clock.after(GRACE_MS) };
  }

  /** Plays every entrant through the closed steps, and then publishes the results. */
  bringUpToDate(id: string): Promise<void> {
    const run = () => this.update(id);
    const turn = (this.updates.get(id) ?? Promise.resolve()).then(run, run).finally(() => {
      if (this.updates.get(id) === turn) this.updates.delete(id);
    });
    this.updates.set(id, turn);
    return turn;
  }

  private async updateDue(): Promise<void> {
    const due = await this.contests
      .claimDue(this.clock.now(), this.clock.after(GRACE_MS))
      .catch((error: unknown) => {
        this.upSince = null;
        throw error;
      });
    this.upSince ??= this.clock.now();
    for (const id of due) {
      if (this.updates.has(id)) continue;
      // It stays due, so it is tried again. One slow contest must not hold up the others' timers.
      this.bringUpToDate(id).catch((error: unknown) => this.warn(error));
    }
  }

  private async update(id: string): Promise<void> {
    const found = await this.contests.find({ id });
    if (!found) return;
    if (found.isErased) return this.erase(found);
    for (;;) {
      const contest = await this.playClosed(found);
      const now = this.clock.now();
      const change = this.changeOnTime(contest, now);
      if (!change) return;
      if (change.closedStep) await this.arrivedBets.finish();
      await this.contests.change(id, (held) => this.changeOnTime(held, now) ?? {});
    }
  }

  /** Gives the contest once the results of its closed steps are published. */
  private async playClosed({ id, game: name }: ContestRow): Promise<ContestRow> {
    const game = this.games.named(name);
    for (;;) {
      const awaited: Promise<void>[] = [];
      for (const { sessionId, isLate } of await this.entries.behind(id)) {
        const catchingUp = this.play.catchUp(game, sessionId);
        if (isLate) catchingUp.catch((error: unknown) => this.warn(error));
        else awaited.push(catchingUp);
      }
      await Promise.all(awaited);
      const progress = { isShown: false };
      const contest = await this.contests.change(id, async (held, manager) => {
        const behind = await this.entries.behind(id, manager);
        if (behind.some(({ isLate }) => !isLate)) return {};
        progress.isShown = true;
        const showing = this.showing(held);
        // If this server dies before a late entrant has caught up, another sees to it.
        const lookAgain = behind.length > 0 ? this.clock.after(GRACE_MS) : null;
        return { ...showing, dueAt: nextDueTime({ ...held, ...showing }, lookAgain) };
      });
      if (progress.isShown) return contest;
    }
  }

  /** The change that publishes a closed step, once every entrant has been played through it. */
  private showing(contest: ContestRow): Partial<ContestRow> {
    const { closedStep: step, isClosed, version } = contest;
    const status = isClosed ? 'finished' : step > 0 ? 'running' : 'waiting';
    if (step === contest.step && status === contest.status) return {};
    const now = this.clock.now();
    const advanceAt = nextAdvance(this.games.named(contest.game), contest, now);
    return { step, status, version: version + 1, steppedAt: now, advanceAt };
  }

  private changeOnTime(contest: ContestRow, now: Date): Partial<ContestRow> | null {
    const { isClosed, endsAt, advanceAt, steppedAt, terms, version } = contest;
    if (isClosed) return null;
    if (endsAt && endsAt <= now) return this.closing();
    if (!advanceAt || advanceAt > now) return null;
    const upSince = this.upSince ?? now;
    const metOutage =
      (steppedAt < upSince && advanceAt.getTime() - upSince.getTime() < RECOVERY_MS) ||
      now.getTime() - advanceAt.getTime() > ASLEEP_MS;
    if (!metOutage) return this.closingStep(contest);
    const betMs = Math.max((terms.betSeconds ?? 0) * SECOND_MS, RECOVERY_MS);
    return { advanceAt: this.clock.after(betMs), version: version + 1 };
  }

  private warn(error: unknown): void {
    this.log.warn({ cause: String(error) }, 'a contest was not moved on');
  }

  private async erase(contest: ContestRow): Promise<void> {
    while (await this.entries.removeSomeSessions(contest)) if (this.polling.isStopped) return;
    await this.contests.remove(contest.id);
  }
}

function nextDueTime({ isClosed, advanceAt, endsAt }: ContestRow, also: Date | null): Date | null {
  const times = isClosed ? [] : [advanceAt, endsAt, also].flatMap((time) => time?.getTime() ?? []);
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}
