import type { Cents } from '../../core/money';
import { DAY_MS } from '../../platform/clock';

/** For each game and UTC day, so that a bot cannot win just by playing more. */
export const COUNTED_ROUNDS_A_DAY = 500;

/** The board of all games together. */
export const OVERALL = 'overall';

export const PERIODS = ['all', 'week', 'day'] as const;
export type Period = (typeof PERIODS)[number];

/** A UTC date, as `2026-01-07`. */
export type Day = string;

/** What one action adds to a player's standings. */
export interface Score {
  readonly day: Day;
  readonly net: Cents;
  readonly rounds: 0 | 1;
  /** The round's net as it now stands, or `null` if that may still fall. */
  readonly bestRound: Cents | null;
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
