import { type Cents, DOLLAR } from '../../../core/money';
import { itemAt, type Random } from '../../../core/random';

export const SYMBOLS = ['Cherries', 'Oranges', 'Plums', 'Bells', 'Melons', 'Bars'] as const;
export type ReelSymbol = (typeof SYMBOLS)[number];

export const REEL_COUNT = 3;
export type Reels = readonly ReelSymbol[];
export const RESTING_REELS: Reels = ['Cherries', 'Oranges', 'Plums'];

export const MATCHES = [0, 2, 3] as const;
export type Matches = (typeof MATCHES)[number];

/** The payout as a multiple of the wager, the stake included. */
export const PAYS: Readonly<Record<Matches, number>> = { 0: 0, 2: 2, 3: 5 };

export const MAX_WAGER: Cents = 50 * DOLLAR;
/** The game session closes once it has lost more than this. */
export const LOSS_LIMIT: Cents = 50 * DOLLAR;

export function spin(random: Random): Reels {
  const reel = () => itemAt(SYMBOLS, random.nextInt(SYMBOLS.length));
  return [reel(), reel(), reel()];
}

export function countMatches([left, middle, right]: Reels): Matches {
  if (left === middle && middle === right) return 3;
  return left === middle || middle === right || left === right ? 2 : 0;
}

/** The share of wagers paid back, over every way the reels can stop. */
export function returnToPlayer(): number {
  const pays = SYMBOLS.flatMap((left) =>
    SYMBOLS.flatMap((middle) => SYMBOLS.map((right) => PAYS[countMatches([left, middle, right])])),
  );
  return pays.reduce((sum, times) => sum + times) / pays.length;
}
