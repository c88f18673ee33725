import { JavaRandom } from '../../../core/java-random';
import type { Random } from '../../../core/random';
import { perHorse } from './horses';
import type { Race } from './race';

const LAP_MS = { min: 11_000, max: 13_000 };
/** The gap between consecutive horses at the line: from a photo finish to a few lengths. */
const MARGIN_MS = { min: 50, max: 350 };

/** What a standing start costs, and the distance in laps over which most of that is lost. */
const START_MS = 350;
const START_LAPS = 0.01;

const SURGES = 4;
/** How much one surge changes a horse's pace. Small enough that all surges together never stop it. */
const SURGE_PERCENT = { min: 5, max: 13 };

/** The time at which a horse has run a distance in laps. It is strictly increasing. */
export type Pace = (distance: number) => number;

/**
 * Each horse gains and loses time in waves that are independent of the result and end at zero.
 * Its margin behind the winner is added late, so the early lead hardly reveals the result.
 */
export function drawPaces({ laps, order, timelineSeed }: Race) {
  const random = JavaRandom.fromSeed(timelineSeed);
  const lapMs = between(LAP_MS, random);
  const margins = order.slice(1).map(() => between(MARGIN_MS, random));

  const paces = perHorse<Pace>((horse) => {
    const behindMs = margins.slice(0, order.indexOf(horse)).reduce((sum, ms) => sum + ms, 0);
    const surges = drawSurges(laps, random);
    return (distance) => {
      const progress = distance / laps;
      const startMs = START_MS * (1 - Math.exp(-distance / START_LAPS));
      return startMs + lapMs * (distance + laps * surges(progress)) + behindMs * progress ** 3;
    };
  });
  return { lapMs, paces };
}

/** The share of the race's time that a horse has lost so far: 0 at the start and at the finish. */
function drawSurges(laps: number, random: Random): (progress: number) => number {
  // A longer race has more waves, not larger ones, which keeps the field together.
  const band = Math.ceil(laps / 2);
  const waves = Array.from({ length: SURGES }, (_, index) => {
    const frequency = Math.PI * ((index + 1) * band + random.nextInt(band));
    const sign = random.nextInt(2) === 0 ? 1 : -1;
    return { frequency, height: (sign * between(SURGE_PERCENT, random)) / 100 / frequency };
  });
  return (progress) =>
    waves.reduce(
      (lost, { frequency, height }) => lost + height * Math.sin(frequency * progress),
      0,
    );
}

function between({ min, max }: { min: number; max: number }, random: Random): number {
  return min + random.nextInt(max - min + 1);
}
