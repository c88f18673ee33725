export const TRACK_NAMES = ['oval', 'figure_eight'] as const;
export type TrackName = (typeof TRACK_NAMES)[number];

export const MIN_LAPS = 1;
export const MAX_LAPS = 20;

/** The track and distance of a race. They do not affect its result. */
export interface Course {
  readonly track: TrackName;
  readonly laps: number;
}
