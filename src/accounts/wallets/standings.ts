import { GAME_NAMES, type GameName, type Round } from '../../core/game';
import type { Cents } from '../../core/money';
import { DAY_MS } from '../../platform/clock';

/** Of one game in one UTC day, so that a bot's stamina does not win. */
export const COUNTED_ROUNDS_A_DAY = 500;

export const BOARDS = [...GAME_NAMES, 'overall'] as const;
export type Board = (typeof BOARDS)[number];

export const PERIODS = ['all', 'week', 'day'] as const;
export type Period = (typeof PERIODS)[number];

/** A UTC date, as `2026-01-07`. */
export type Day = string;

/** What one action adds to a player's standings. */
export interface Score {
  readonly day: Day;
  readonly net: Cents;
  readonly rounds: 0 | 1;
  /** The round's net as it now stands, which can only have risen. */
  readonly bestRound: Cents;
}

export function dayOf(time: Date): Day {
  return time.toISOString().slice(0, 10);
}

/** The name under which a period's standings are stored. Weeks start on Monday. */
export function periodKey(period: Period, day: Day): string {
  if (period !== 'week') return period === 'all' ? 'all' : `day ${day}`;
  const date = new Date(day);
  const daysSinceMonday = (date.getUTCDay() + 6) % 7;
  return `week ${dayOf(new Date(date.getTime() - daysSinceMonday * DAY_MS))}`;
}

/** A round counts from its draw. One that is not decided yet counts as lost, so parking it gains nothing. */
export function scoreDraw({ wager, payout }: Round, day: Day, countedToday: number): Score | null {
  if (wager === 0 || countedToday >= COUNTED_ROUNDS_A_DAY) return null;
  return { day, net: payout - wager, rounds: 1, bestRound: payout - wager };
}

/** Its payout comes later, and goes to the day of the draw. */
export function scoreSettlement({ wager, payout }: Round, drawnOn: Day): Score {
  return { day: drawnOn, net: payout, rounds: 0, bestRound: payout - wager };
}

/** Every leaderboard that a score goes to. */
export function placesOf(game: GameName, day: Day): { games: Board[]; periods: string[] } {
  return { games: [game, 'overall'], periods: PERIODS.map((period) => periodKey(period, day)) };
}
