import { JavaRandom } from '../../../core/java-random';
import type { Random } from '../../../core/random';
import type { Seed } from '../../../core/seed';
import { countMatches, PAYS, type Reels, spin } from '../../../games/slots/rules/machine';
import type { Scenario } from '../../exam/scenarios';

export const PATTERNS = ['loss', 'leftPair', 'rightPair', 'outerPair', 'three'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** A game of up to this many pulls keeps the pattern of each under a new seed. */
const SHORT_GAME = 4;
/** The scenario that wins $1,000 does so within this many wagers of 50, under a new seed too. */
const RICH = { name: 'goodbye-over-a-thousand', wagers: 20, maxPulls: 16 };

export function patternOf([left, middle, right]: readonly string[]): Pattern {
  if (left === middle) return middle === right ? 'three' : 'leftPair';
  if (middle === right) return 'rightPair';
  return left === right ? 'outerPair' : 'loss';
}

export function matchesOf(pattern: Pattern): 0 | 2 | 3 {
  return pattern === 'loss' ? 0 : pattern === 'three' ? 3 : 2;
}

export function pullsOf(seed: Seed, count: number): Reels[] {
  const random = JavaRandom.fromSeed(seed);
  return Array.from({ length: count }, () => spin(random));
}

/** A built-in scenario with another seed, under which it tests the same rules. */
export function redrawn(scenario: Scenario, random: Random): Scenario {
  if (scenario.name === RICH.name) {
    const seed = seedWhere(random, (tried) => pullsToRiches(tried) > 0);
    return { ...scenario, seed, input: `50\n${'y\n50\n'.repeat(pullsToRiches(seed) - 1)}n\n` };
  }
  const count = 1 + (scenario.input.match(/^ *y/gim)?.length ?? 0);
  const patterns = (seed: Seed) => pullsOf(seed, Math.min(count, SHORT_GAME)).map(patternOf).join();
  const wanted = patterns(scenario.seed);
  const sign = scenario.seed.startsWith('-') ? -1 : 1;
  return { ...scenario, seed: seedWhere(random, (seed) => patterns(seed) === wanted, sign) };
}

/** 0 if the loss limit comes first, or the pulls run out. */
function pullsToRiches(seed: Seed): number {
  const random = JavaRandom.fromSeed(seed);
  let net = 0;
  for (let pulls = 1; pulls <= RICH.maxPulls && net >= -1; pulls++) {
    net += PAYS[countMatches(spin(random))] - 1;
    if (net >= RICH.wagers) return pulls;
  }
  return 0;
}

/** It fits an `int`, as the built-in seeds do. */
export function seedWhere(random: Random, fits: (seed: Seed) => boolean, sign = 1): Seed {
  for (;;) {
    const seed = String(sign * (1 + random.nextInt(2 ** 30)));
    if (fits(seed)) return seed;
  }
}
