import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { dayOf } from '../accounts/wallets/standings';
import { walletLock } from '../accounts/wallets/wallet';
import { apply } from '../core/apply';
import type { Close, Game, GameTypes } from '../core/game';
import { Refusal } from '../core/refusal';
import type { Table } from '../core/table';
import { Clock } from '../platform/clock';
import { KeyedMutex } from '../platform/keyed-mutex';
import { Metrics } from '../platform/metrics';
import { startWaiting, unavailable } from '../platform/waiting';
import { answerAgain, IdempotencyRepository, keyRequest } from '../storage/idempotency.repository';
import { keyedColumns, playedColumns, rankedColumns } from './action-row';
import { ActionsRepository } from './actions.repository';
import { type ViewOf, viewSession } from './game-session';
import type { Seat } from './seat';
import { SessionsRepository } from './sessions.repository';

const MAX_BACKOFF_MS = 50;

/** The one path of an action, in any game: read, apply the rules, store, answer. */
@Injectable()
export class Dealer {
  constructor(
    private readonly sessions: SessionsRepository,
    private readonly actions: ActionsRepository,
    private readonly idempotency: IdempotencyRepository,
    private readonly mutex: KeyedMutex,
    private readonly clock: Clock,
    private readonly metrics: Metrics,
  ) {}

  play<T extends GameTypes>(
    game: Game<T>,
    seat: Seat,
    action: T['action'] | Close,
  ): Promise<ViewOf<T>> {
    const isTooLate = startWaiting();
    const lock = seat.caller ? walletLock(seat.caller.id) : `guest ${seat.sessionId}`;
    return this.mutex.run(lock, async () => {
      for (let losses = 0; ; losses++) {
        const answer = await this.attempt(game, seat, action);
        if (answer) {
          seat.onAnswer?.(answer.version);
          return answer;
        }
        if (isTooLate()) throw unavailable('Other requests kept this game session busy.');
        // Chance keeps two servers from colliding in step.
        await sleep(Math.random() * Math.min(losses, MAX_BACKOFF_MS));
      }
    });
  }

  /** Gives `null` if another server acted between the read and the write. */
  private async attempt<T extends GameTypes>(
    game: Game<T>,
    seat: Seat,
    action: T['action'] | Close,
  ): Promise<ViewOf<T> | null> {
    const now = this.clock.now();
    const before = await this.sessions.read(game, seat, dayOf(now));
    const { session, remembered } = before;
    const keyed = keyRequest(seat.key, session.id, action);
    if (keyed && remembered) return answerAgain(keyed, remembered) as ViewOf<T>;

    refuseIfStale(seat, session.table);
    const applied = apply(game, session.table, action);
    if (applied.table === session.table) {
      const unchanged = viewSession(game, session);
      return keyed ? this.idempotency.once(keyed, () => Promise.resolve(unchanged)) : unchanged;
    }

    const ranked = rankedColumns(game, before, applied, dayOf(now));
    const countedToday = session.countedToday + (ranked.score?.rounds ?? 0);
    const after = { ...session, table: applied.table, countedToday, updatedAt: now };
    const answer = viewSession(game, after);
    const isStored = await this.actions.store({
      ...playedColumns(after, action, applied),
      ...ranked,
      ...(keyed && keyedColumns(keyed, answer, now)),
    });
    if (!isStored) return null;
    this.metrics.actions.inc({ game: game.name, type: action.type, mode: answer.mode });
    return answer;
  }
}

function refuseIfStale({ versions }: Seat, { version }: Table): void {
  if (!versions || versions.includes(String(version))) return;
  throw new Refusal(
    'stale_version',
    `The game session has moved on to version ${version}. Read it again before you act.`,
  );
}
