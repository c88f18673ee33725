import { JavaRandom } from '../../dist/core/java-random.js';
import { dealLayout } from '../../dist/games/poker/rules/layout.js';

/** Deals as the game makes them, the same on every run. */
export function deals(count) {
  const random = JavaRandom.fromSeed(1);
  return Array.from({ length: count }, () => dealLayout(random));
}
