import { JavaRandom } from '../../../core/java-random';
import type { Random } from '../../../core/random';
import type { Seed } from '../../../core/seed';
import { type Reels, spin } from '../../../games/slots/rules/machine';

export const PATTERNS = ['loss', 'leftPair', 'rightPair', 'outerPair', 'three'] as const;
export type ReelPattern = (typeof PATTERNS)[number];

export function patternOf([left, middle, right]: readonly string[]): ReelPattern {
  if (left === middle) return middle === right ? 'three' : 'leftPair';
  if (middle === right) return 'rightPair';
  return left === right ? 'outerPair' : 'loss';
}

export function matchesOf(pattern: ReelPattern): 0 | 2 | 3 {
  return pattern === 'loss' ? 0 : pattern === 'three' ? 3 : 2;
}

export function pullsOf(seed: Seed, count: number): Reels[] {
  const random = JavaRandom.fromSeed(seed);
  return Array.from({ length: count }, () => spin(random));
}

/** Draws seeds until one fits. Each is a positive `int` unless `widen` changes it. */
export function seedWhere(
  random: Random,
  fits: (seed: Seed) => boolean,
  widen = (small: bigint) => small,
): Seed {
  for (;;) {
    const seed = String(widen(BigInt(1 + random.nextInt(2 ** 30))));
    if (fits(seed)) return seed;
  }
}
