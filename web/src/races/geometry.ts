import type { Keyframe, Track } from '../api/types';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

export const HEADINGS: Record<Keyframe['heading'], Point> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

export const scale = ({ x, y }: Point, { width, height }: Size): Point => ({
  x: x * width,
  y: y * height,
});

/** The track as one box for each straight, in fractions of the window. */
export function straights({ centreLine, width }: Track): Box[] {
  return centreLine.map((from, corner) => {
    const to = centreLine[(corner + 1) % centreLine.length] ?? from;
    return {
      x: Math.min(from.x, to.x) - width / 2,
      y: Math.min(from.y, to.y) - width / 2,
      width: Math.abs(to.x - from.x) + width,
      height: Math.abs(to.y - from.y) + width,
    };
  });
}

const HAIR = 1e-6;

export const overlaps = (a: Box, b: Box): boolean =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > HAIR &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > HAIR;

/** The largest box of grass: where the big screen hides no horse. */
export function clearing(track: Track): Box {
  const dirt = straights(track);
  const spans = (edges: number[]) =>
    edges.flatMap((from) =>
      edges.filter((to) => to > from).map((to) => [from, to - from] as const),
    );
  const across = spans([0, 1, ...dirt.flatMap(({ x, width }) => [x, x + width])]);
  const down = spans([0, 1, ...dirt.flatMap(({ y, height }) => [y, y + height])]);
  return across
    .flatMap(([x, width]) => down.map(([y, height]) => ({ x, y, width, height })))
    .filter((box) => !dirt.some((straight) => overlaps(box, straight)))
    .reduce((best, box) => (box.width * box.height > best.width * best.height + HAIR ? box : best));
}

/** Where a horse is at a moment, and the keyframes that it has passed. */
export function momentOf(keyframes: readonly Keyframe[], ms: number) {
  const index = Math.max(
    0,
    keyframes.findLastIndex((keyframe) => keyframe.ms <= ms),
  );
  const from = keyframes[index];
  if (!from) throw new Error('A horse has no keyframes.');
  const to = keyframes[index + 1] ?? from;
  const part = to === from ? 0 : Math.max(0, ms - from.ms) / (to.ms - from.ms);
  const between = (key: 'x' | 'y' | 'distance') => from[key] + (to[key] - from[key]) * part;
  return {
    index,
    x: between('x'),
    y: between('y'),
    distance: between('distance'),
    heading: from.heading,
    moving: ms > 0 && to.distance > from.distance,
  };
}

/**
 * A horse's nose, in pixels, and its angle. The hindquarters follow `length` pixels behind on the
 * same path, so that it swings round a square corner and does not snap.
 */
export function poseOf(keyframes: readonly Keyframe[], ms: number, size: Size, length: number) {
  const moment = momentOf(keyframes, ms);
  const nose = scale(moment, size);
  let rear = nose;
  let left = length;
  let { heading } = moment;
  for (let index = moment.index; left > 0; index--) {
    const keyframe = keyframes[index];
    const corner = keyframe && scale(keyframe, size);
    heading = keyframe?.heading ?? heading;
    const step = corner ? Math.min(left, Math.hypot(rear.x - corner.x, rear.y - corner.y)) : left;
    rear = { x: rear.x - HEADINGS[heading].x * step, y: rear.y - HEADINGS[heading].y * step };
    left -= step;
  }
  return { ...moment, ...nose, angle: Math.atan2(nose.y - rear.y, nose.x - rear.x) };
}
