import { type BeforeApplicationShutdown, Injectable, type OnModuleInit } from '@nestjs/common';
import { GameList } from '../core/game';
import { Clock, SECOND_MS } from '../platform/clock';
import { Log } from '../platform/log';
import { Repeater } from '../platform/repeater';
import { Dealer } from '../sessions/dealer';
import { togetherIn } from '../sessions/entry';
import { ContestRow } from '../storage/entities/contest.entity';
import { ContestsRepository } from './contests.repository';
import { EntriesRepository } from './entries.repository';
import { nextAdvance } from './house';

const LOOK_EVERY_MS = 250;
/** How long other servers leave work to the one that began it. Doing it twice is safe, only wasteful. */
export const GRACE_MS = 3 * SECOND_MS;

/** Moves contests on. Every server runs one, and any of them can finish what another began. */
@Injectable()
export class Runner implements OnModuleInit, BeforeApplicationShutdown {
  private readonly looking = new Repeater(LOOK_EVERY_MS, () => this.tendDue());
  private readonly tending = new Map<string, Promise<void>>();

  constructor(
    private readonly contests: ContestsRepository,
    private readonly entries: EntriesRepository,
    private readonly dealer: Dealer,
    private readonly games: GameList,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.looking.start(this.log);
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.looking.stop();
    await Promise.allSettled(this.tending.values());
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

  /** Resolves once every entrant has been played through all that is closed, and that is shown. */
  tend(id: string): Promise<void> {
    const run = () => this.bringUpToDate(id);
    const turn = (this.tending.get(id) ?? Promise.resolve()).then(run, run).finally(() => {
      if (this.tending.get(id) === turn) this.tending.delete(id);
    });
    this.tending.set(id, turn);
    return turn;
  }

  private async tendDue(): Promise<void> {
    for (const id of await this.contests.claimDue(this.clock.now(), this.clock.after(GRACE_MS))) {
      if (this.tending.has(id)) continue;
      // It stays due, so it is tried again. One slow contest must not hold up the others' timers.
      this.tend(id).catch((error: unknown) =>
        this.log.warn({ cause: String(error) }, 'a contest was not moved on'),
      );
    }
  }

  private async bringUpToDate(id: string): Promise<void> {
    let contest = await this.contests.find({ id });
    if (contest?.isErased) return this.erase(contest);
    while (contest) {
      const game = this.games.named(contest.game);
      const behind = await this.entries.behind(id);
      await Promise.all(behind.map((session) => this.dealer.catchUp(game, session)));
      const progress = { isDone: false };
      contest = await this.contests.change(id, async (held, manager) => {
        if ((await this.entries.behind(id, manager)).length > 0) return {};
        const showing = this.showing(held);
        const shown = { ...held, ...showing };
        const closing = this.closingOnTime(shown);
        progress.isDone = !closing;
        return { ...showing, dueAt: nextDueTime(shown), ...closing };
      });
      if (progress.isDone) return;
    }
  }

  /** The change that shows what was closed, now that everyone has been played through it. */
  private showing(contest: ContestRow): Partial<ContestRow> {
    const { closedStep: step, isClosed, version } = contest;
    const status = isClosed ? 'finished' : step > 0 ? 'running' : 'waiting';
    if (step === contest.step && status === contest.status) return {};
    const now = this.clock.now();
    const advanceAt = nextAdvance(this.games.named(contest.game), contest, now);
    return { step, status, version: version + 1, steppedAt: now, advanceAt };
  }

  private closingOnTime(contest: ContestRow): Partial<ContestRow> | null {
    const hasCome = (time: Date | null) => time !== null && time <= this.clock.now();
    if (contest.isClosed) return null;
    if (hasCome(contest.endsAt)) return this.closing();
    return hasCome(contest.advanceAt) ? this.closingStep(contest) : null;
  }

  private async erase(contest: ContestRow): Promise<void> {
    while (await this.entries.removeSomeSessions(contest)) if (this.looking.isStopped) return;
    await this.contests.remove(contest.id);
  }
}

function nextDueTime({ isClosed, advanceAt, endsAt }: ContestRow): Date | null {
  const times = isClosed ? [] : [advanceAt, endsAt].flatMap((time) => time?.getTime() ?? []);
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}
