import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { dayOf } from '../accounts/wallets/standings';
import { walletLock } from '../accounts/wallets/wallet';
import { type Applied, apply } from '../core/apply';
import { type Action, type Close, CLOSE, type Game, type GameTypes } from '../core/game';
import { Refusal } from '../core/refusal';
import type { Table } from '../core/table';
import { Clock } from '../platform/clock';
import { KeyedMutex } from '../platform/keyed-mutex';
import { Metrics } from '../platform/metrics';
import { startWaiting, unavailable } from '../platform/waiting';
import { answerAgain, IdempotencyRepository, keyRequest } from '../storage/idempotency.repository';
import {
  type ActionWrite,
  entryColumns,
  keyedColumns,
  playedColumns,
  rankedColumns,
} from './action-row';
import { ActionsRepository } from './actions.repository';
import { admit, entryAfter, owedAction } from './contest-entry';
import { type GameSession, type ViewOf, viewSession } from './game-session';
import { SkillService } from './skill.service';
import type { SessionRef } from './session-ref';
import { SessionsRepository, type Snapshot } from './sessions.repository';

const MAX_BACKOFF_MS = 50;

/** The one path of an action, in any game: read, apply the rules, store, answer. */
@Injectable()
export class PlayService {
  private readonly catchingUp = new Map<string, Promise<void>>();

  constructor(
    private readonly sessions: SessionsRepository,
    private readonly actions: ActionsRepository,
    private readonly idempotency: IdempotencyRepository,
    private readonly skill: SkillService,
    private readonly mutex: KeyedMutex,
    private readonly clock: Clock,
    private readonly metrics: Metrics,
  ) {}

  async act<T extends GameTypes>(
    game: Game<T>,
    ref: SessionRef,
    action: T['action'] | Close,
  ): Promise<ViewOf<T>> {
    const lock = ref.caller ? walletLock(ref.caller.id) : `guest ${ref.sessionId}`;
    const answer = await this.mutex.run(lock, () =>
      untilStored(() => this.attempt(game, ref, action)),
    );
    ref.onAnswer?.(answer.version);
    return answer;
  }

  /** Plays an entrant through all that their contest has closed. Several servers may do so at once. */
  catchUp(game: Game, sessionId: string): Promise<void> {
    const underWay =
      this.catchingUp.get(sessionId) ??
      this.playOwed(game, sessionId).finally(() => this.catchingUp.delete(sessionId));
    this.catchingUp.set(sessionId, underWay);
    return underWay;
  }

  private async playOwed(game: Game, sessionId: string): Promise<void> {
    let before = await this.sessions.find(sessionId);
    while (before) {
      const stale: Snapshot = before;
      const { table, entry } = stale.session;
      const action = entry && owedAction(game, entry.contest, table);
      if (!action) return;
      const applied = apply(game, table, action);
      const ended = action === CLOSE && {
        table: { ...applied.table, closeReason: 'contest_over' as const },
      };
      const { session, row } = await this.prepare(
        game,
        stale,
        action,
        { ...applied, ...ended },
        this.clock.now(),
      );
      // It has moved on once this write is stored, or another server's is.
      ({ before } = await untilStored(async () => {
        if (await this.store(game, row, session)) return { before: { ...stale, session } };
        const now = await this.sessions.find(sessionId);
        return now?.session.table.version === table.version ? null : { before: now };
      }));
    }
  }

  /** Gives `null` if another server acted between the read and the write. */
  private async attempt<T extends GameTypes>(
    game: Game<T>,
    ref: SessionRef,
    sent: T['action'] | Close,
  ): Promise<ViewOf<T> | null> {
    const now = this.clock.now();
    const before = await this.sessions.read(game, ref, now);
    const { table, entry, id } = before.session;
    const keyed = keyRequest(ref.key, id, sent);
    if (keyed && before.remembered) return answerAgain(keyed, before.remembered) as ViewOf<T>;

    refuseIfStale(ref, table);
    const action = entry ? admit(game, entry, table, sent) : sent;
    const applied = apply(game, table, action);
    if (applied.table === table) {
      const unchanged = viewSession(game, before.session);
      return keyed ? this.idempotency.once(keyed, () => Promise.resolve(unchanged)) : unchanged;
    }

    const { session, row } = await this.prepare(game, before, action, applied, now);
    const answer = viewSession(game, session);
    const whole = {
      ...row,
      ...(keyed && keyedColumns(keyed, answer, now)),
      ...(entry && { contest_id: entry.contestId, closed_step: entry.contest.closedStep }),
    };
    return (await this.store(game, whole, session)) ? answer : null;
  }

  /** The game session after an action, and the row that stores it. */
  private async prepare<T extends GameTypes>(
    game: Game<T>,
    before: Snapshot<T>,
    action: Action,
    applied: Applied<T>,
    now: Date,
  ) {
    const { table, finished } = applied;
    const ranked = rankedColumns(game, before, applied, dayOf(now));
    let { entry } = before.session;
    if (entry) {
      const isSettled = finished && action.type !== CLOSE.type;
      entry = entryAfter(
        game,
        entry,
        table,
        isSettled ? await this.skill.expectedLoss(game, finished) : null,
      );
    }
    const countedToday = before.session.countedToday + (ranked.score?.rounds ?? 0);
    const session = { ...before.session, table, entry, countedToday, updatedAt: now };
    const row = {
      ...playedColumns(session, action, applied),
      ...ranked,
      ...(entry && entryColumns(entry)),
    };
    return { session, row };
  }

  private async store(game: Game, row: ActionWrite, { table }: GameSession): Promise<boolean> {
    const isStored = await this.actions.store(row);
    const { type } = row.action as Action;
    if (isStored) this.metrics.actions.inc({ game: game.name, type, mode: table.generator.mode });
    if (isStored && row.round) this.metrics.rounds.inc({ game: game.name });
    return isStored;
  }
}

async function untilStored<T>(attempt: () => Promise<T | null>): Promise<T> {
  const isTooLate = startWaiting();
  for (let losses = 0; ; losses++) {
    const result = await attempt();
    if (result) return result;
    if (isTooLate()) throw unavailable('Other requests kept this game session busy.');
    // Chance keeps two servers from colliding in step.
    await sleep(Math.random() * Math.min(losses, MAX_BACKOFF_MS));
  }
}

function refuseIfStale({ versions }: SessionRef, { version }: Table): void {
  if (!versions || versions.includes(String(version))) return;
  throw new Refusal(
    'stale_version',
    `The game session has moved on to version ${version}. Read it again before you act.`,
  );
}
