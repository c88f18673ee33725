import { itemAt } from '../../../core/random';
import { HORSES } from './horses';
import { type Heading, laneOf, lapLength, type Straight } from './lanes';
import { drawPaces, type Pace } from './pace';
import type { Race } from './race';
import { type Point, trackNamed } from './tracks';

/** A horse moves in a straight line, at a steady speed, from each keyframe to the next. */
export interface Keyframe extends Point {
  readonly ms: number;
  /** In laps. */
  readonly distance: number;
  /** Holds until the next keyframe. */
  readonly heading: Heading;
}

/** Straights are split until a race has this many pieces, so that a short race changes pace too. */
const MIN_PIECES = 24;
/** Extra keyframes, in laps, that show the horses getting up to speed. */
const GETAWAY = [0.003, 0.012];
/** How far past the line each place stops: the field comes to rest in its finishing order. */
const RUN_OUT = [0.13, 0.105, 0.08, 0.055];
/** When a slowing horse has keyframes, as fractions of its time to stop. */
const SLOWING = [1 / 3, 2 / 3, 1];
const PRECISION = 10_000;

/** The animation of a race. It is for display only, and affects no result. */
export function timelineOf(race: Race) {
  const { laps, order } = race;
  const track = trackNamed(race.track);
  const { lapMs, paces } = drawPaces(race);

  const horses = HORSES.map((name, lane) => {
    const running = run(laneOf(track, lane), laps, paces[name]);
    const finish = { ...itemAt(running, 0), ms: paces[name](laps), distance: laps };
    const slowing = pullUp(finish, itemAt(RUN_OUT, order.indexOf(name)), lapLength(track), lapMs);
    const keyframes = [...running, finish, ...slowing].map(rounded);
    return { name, finishMs: Math.round(finish.ms), keyframes };
  });
  const stops = horses.map(({ keyframes }) => itemAt(keyframes, keyframes.length - 1).ms);
  return { track: track.name, laps, durationMs: Math.max(...stops), horses };
}

/** From the start until just before the finish. Every corner is a keyframe, so none is cut. */
function run(lane: readonly Straight[], laps: number, pace: Pace): Keyframe[] {
  const keyframes: Keyframe[] = [];
  for (let lap = 0; lap < laps; lap++) {
    for (const { from, to, heading, start, end } of lane) {
      const span = end - start;
      const pieces = Math.max(Math.round((span * MIN_PIECES) / laps), 1);
      const shares = Array.from({ length: pieces }, (_, piece) => piece / pieces);
      if (keyframes.length === 0) shares.splice(1, 0, ...GETAWAY.map((away) => away / span));
      for (const share of shares) {
        const distance = lap + start + span * share;
        const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
        keyframes.push({ ms: pace(distance), distance, x, y, heading });
      }
    }
  }
  return keyframes;
}

/** Brakes evenly from cruising speed along the top straight, which takes twice the cruising time. */
function pullUp(finish: Keyframe, runOut: number, lap: number, lapMs: number): Keyframe[] {
  return SLOWING.map((share) => {
    const past = runOut * share * (2 - share);
    return {
      ...finish,
      ms: finish.ms + (2 * share * runOut * lapMs) / lap,
      distance: finish.distance + past / lap,
      x: finish.x + past,
    };
  });
}

function rounded({ ms, distance, x, y, heading }: Keyframe): Keyframe {
  const round = (value: number) => Math.round(value * PRECISION) / PRECISION;
  return { ms: Math.round(ms), distance: round(distance), x: round(x), y: round(y), heading };
}
