import type { Action, Game, GameTypes } from '../core/game';
import type { Move } from '../core/table';
import { dayOf, type Score, scoreDraw, scoreSettlement } from '../accounts/wallets/standings';
import { post, type Posting } from '../accounts/wallets/wallet';
import type { GameSession } from './game-session';
import type { Snapshot } from './session-reader';

/** All that one accepted action changes. It is stored whole or not at all. */
export interface Effects<T extends GameTypes = GameTypes> {
  readonly action: Action;
  readonly move: Move<T>;
  /** The game session after the action. */
  readonly session: GameSession<T>;
  /** `null` in practice. */
  readonly posting: Posting | null;
  readonly score: Score | null;
}

export function effectsOf<T extends GameTypes>(
  game: Game<T>,
  before: Snapshot<T>,
  action: Action,
  move: Move<T>,
  now: Date,
): Effects<T> {
  const session = { ...before.session, table: move.table, updatedAt: now };
  if (!before.wallet) return { action, move, session, posting: null, score: null };

  const amounts = [
    ['wager', -move.wagered],
    ['payout', move.paid],
    ['refund', move.refunded],
  ] as const;
  const stakeChange = game.atStake(move.table.state) - game.atStake(before.session.table.state);
  const posting = post(before.wallet, amounts, stakeChange);

  const score = scoreOf(game, before, action, move, now);
  const countedOn = move.finished ? null : (score?.day ?? session.countedOn);
  return { action, move, session: { ...session, countedOn }, posting, score };
}

function scoreOf<T extends GameTypes>(
  game: Game<T>,
  { session, countedToday }: Snapshot<T>,
  action: Action,
  { table, finished }: Move<T>,
  now: Date,
): Score | null {
  const drawn = action.type === game.drawsOn ? game.latestRound(table.state) : null;
  if (drawn) return scoreDraw(drawn, dayOf(now), countedToday);
  return finished && session.countedOn ? scoreSettlement(finished, session.countedOn) : null;
}
