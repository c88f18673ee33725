import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Close, Game, GameTypes } from '../core/game';
import { apply } from '../core/table';
import { Clock } from '../platform/clock';
import { Metrics } from '../platform/metrics';
import { Turns } from '../platform/turns';
import { startWaiting, unavailable } from '../platform/waiting';
import { dayOf } from '../accounts/wallets/standings';
import { walletQueue } from '../accounts/wallets/wallet';
import { ActionWriter } from './action-writer';
import { effectsOf } from './effects';
import { type ViewOf, viewSession } from './game-session';
import { answerAgain, claim, Idempotency } from './idempotency';
import type { Seat } from './seat';
import { SessionReader } from './session-reader';

const MAX_BACKOFF_MS = 50;

/** The one path of an action, in any game: read, apply the rules, store, answer. */
@Injectable()
export class Dealer {
  constructor(
    private readonly reader: SessionReader,
    private readonly writer: ActionWriter,
    private readonly idempotency: Idempotency,
    private readonly turns: Turns,
    private readonly clock: Clock,
    private readonly metrics: Metrics,
  ) {}

  play<T extends GameTypes>(
    game: Game<T>,
    seat: Seat,
    action: T['action'] | Close,
  ): Promise<ViewOf<T>> {
    const isTooLate = startWaiting();
    const queue = seat.caller ? walletQueue(seat.caller.id) : `guest ${seat.sessionId}`;
    return this.turns.take(queue, async () => {
      for (let losses = 0; ; losses++) {
        const answer = await this.attempt(game, seat, action);
        if (answer) return answer;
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
    const before = await this.reader.read(game, seat, dayOf(now));
    const { session, remembered } = before;
    const claimed = claim(seat.key, session.id, action);
    if (claimed && remembered) return answerAgain(claimed, remembered) as ViewOf<T>;

    const move = apply(game, session.table, action);
    if (move.table === session.table) {
      const unchanged = viewSession(game, session);
      return claimed ? this.idempotency.once(claimed, () => Promise.resolve(unchanged)) : unchanged;
    }

    const effects = effectsOf(game, before, action, move, now);
    const answer = viewSession(game, effects.session);
    if (!(await this.writer.write(effects, claimed, answer))) return null;
    this.metrics.actions.inc({ game: game.name, type: action.type, mode: answer.mode });
    return answer;
  }
}
