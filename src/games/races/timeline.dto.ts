import { enumOf, Field, INTEGER, ListOf } from '../../platform/routes/fields';
import { TRACK_NAMES, type TrackName } from './rules/course';
import { type Horse, HORSES } from './rules/horses';
import { type Heading, HEADINGS } from './rules/lanes';
import { type Keyframe, timelineOf } from './rules/timeline';
import type { Point, Track } from './rules/tracks';

class PointDto implements Point {
  @Field({ minimum: 0, maximum: 1 }, 'A fraction of the window, from its left edge.')
  x!: number;

  @Field({ minimum: 0, maximum: 1 }, 'A fraction of the window, from its top edge.')
  y!: number;
}

export class TrackDto implements Track {
  @Field(enumOf(TRACK_NAMES))
  name!: TrackName;

  @Field({ example: 0.1 }, 'A fraction of the window, along each axis.')
  width!: number;

  @ListOf(PointDto, 'The corners in running order. The last joins the first.')
  centreLine!: readonly PointDto[];

  @Field({ type: PointDto }, 'Where the start and finish line cuts the centre line.')
  finishLine!: PointDto;
}

class KeyframeDto extends PointDto implements Keyframe {
  @Field(INTEGER, 'Since the start.')
  ms!: number;

  @Field({}, 'In laps.')
  distance!: number;

  @Field(enumOf(HEADINGS), 'Holds until the next keyframe.')
  heading!: Heading;
}

class HorseTimelineDto {
  @Field(enumOf(HORSES))
  name!: Horse;

  @Field(INTEGER, 'When it crosses the line.')
  finishMs!: number;

  @ListOf(KeyframeDto, 'Draw straight lines between them.')
  keyframes!: KeyframeDto[];
}

export class TimelineDto implements ReturnType<typeof timelineOf> {
  @Field(enumOf(TRACK_NAMES))
  track!: TrackName;

  @Field(INTEGER)
  laps!: number;

  @Field(INTEGER, 'When the last horse has stopped.')
  durationMs!: number;

  @ListOf(HorseTimelineDto)
  horses!: HorseTimelineDto[];
}
