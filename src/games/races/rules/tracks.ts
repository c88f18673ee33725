import { TRACK_NAMES, type TrackName } from './course';

/** Fractions of the window, with `x` to the right and `y` down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Track {
  readonly name: TrackName;
  /** Measured along each axis, so corners are square. */
  readonly width: number;
  /** The corners in running order, from the left end of the top straight. The last joins the first. */
  readonly centreLine: readonly Point[];
  /** Where the start and finish line cuts the centre line, on the top straight. */
  readonly finishLine: Point;
}

const WIDTH = 0.1;

const SHAPES: Readonly<Record<TrackName, Pick<Track, 'centreLine' | 'finishLine'>>> = {
  oval: {
    centreLine: [
      { x: 0.1, y: 0.1 },
      { x: 0.9, y: 0.1 },
      { x: 0.9, y: 0.9 },
      { x: 0.1, y: 0.9 },
    ],
    finishLine: { x: 0.5, y: 0.1 },
  },
  figure_eight: {
    centreLine: [
      { x: 0.1, y: 0.1 },
      { x: 0.5, y: 0.1 },
      { x: 0.5, y: 0.9 },
      { x: 0.9, y: 0.9 },
      { x: 0.9, y: 0.5 },
      { x: 0.1, y: 0.5 },
    ],
    finishLine: { x: 0.3, y: 0.1 },
  },
};

export function trackNamed(name: TrackName): Track {
  return { name, width: WIDTH, ...SHAPES[name] };
}

export const TRACKS: readonly Track[] = TRACK_NAMES.map(trackNamed);
