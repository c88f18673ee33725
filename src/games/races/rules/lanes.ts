import { itemAt } from '../../../core/random';
import { HORSES } from './horses';
import type { Point, Track } from './tracks';

export const HEADINGS = ['right', 'down', 'left', 'up'] as const;
export type Heading = (typeof HEADINGS)[number];

/** The unit step to a horse's right-hand side. */
const RIGHT_HAND: Readonly<Record<Heading, Point>> = {
  right: { x: 0, y: 1 },
  down: { x: -1, y: 0 },
  left: { x: 0, y: -1 },
  up: { x: 1, y: 0 },
};

/** A stretch of a lap without a turn. */
export interface Straight {
  readonly from: Point;
  readonly to: Point;
  readonly heading: Heading;
  /** Where it starts and ends, in laps. The same in every lane, so level horses turn together. */
  readonly start: number;
  readonly end: number;
}

export function lapLength(track: Track): number {
  return lengthOf(lapPoints(track));
}

/** One lap from the line to the line, along the middle of a lane. Lane 0 is on the horses' left. */
export function laneOf(track: Track, lane: number): Straight[] {
  const points = lapPoints(track);
  const offset = track.width * ((lane + 0.5) / HORSES.length - 0.5);
  const headings = points.slice(1).map((to, index) => headingOf(itemAt(points, index), to));

  const inLane = points.map(({ x, y }, index) => {
    // A lane's corner is offset for both of the straights that meet there.
    const sides = headings.slice(Math.max(index - 1, 0), index + 1).map((way) => RIGHT_HAND[way]);
    const aside = (axis: keyof Point) => sides.reduce((sum, side) => sum + side[axis], 0) * offset;
    return { x: x + aside('x'), y: y + aside('y') };
  });
  const lapsTo = (index: number) => lengthOf(points.slice(0, index + 1)) / lengthOf(points);

  return headings.map((heading, index) => ({
    from: itemAt(inLane, index),
    to: itemAt(inLane, index + 1),
    heading,
    start: lapsTo(index),
    end: lapsTo(index + 1),
  }));
}

function lapPoints({ centreLine, finishLine }: Track): Point[] {
  return [finishLine, ...centreLine.slice(1), itemAt(centreLine, 0), finishLine];
}

function lengthOf(points: readonly Point[]): number {
  return points.slice(1).reduce((length, to, index) => {
    const from = itemAt(points, index);
    return length + Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  }, 0);
}

function headingOf(from: Point, to: Point): Heading {
  if (from.y === to.y) return to.x > from.x ? 'right' : 'left';
  return to.y > from.y ? 'down' : 'up';
}
