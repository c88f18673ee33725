import type { HorseName, Timeline } from '../api/types';
import { classes, ordinal } from '../lib/format';
import { type Store, useStore } from '../lib/store';
import { momentOf } from './geometry';
import { HorseSide } from './HorseArt';

/** How many screens wide a lap is. */
const ZOOM = 7;
const LEADER_AT = 0.86;

export function Portrait({ name }: { name: HorseName }) {
  return (
    <span className="portrait">
      <HorseSide name={name} />
    </span>
  );
}

/** The race from the rail, with the order as it stands. */
export function BigScreen({ timeline, clock }: { timeline: Timeline; clock: Store<number> }) {
  const ms = useStore(clock);
  const { laps } = timeline;
  const field = timeline.horses.map((horse) => ({ ...horse, ...momentOf(horse.keyframes, ms) }));
  const order = field.toSorted((a, b) =>
    ms >= Math.min(a.finishMs, b.finishMs) ? a.finishMs - b.finishMs : b.distance - a.distance,
  );
  const front = Math.max(...field.map(({ distance }) => distance));
  const onScreen = (distance: number) => `${(LEADER_AT + (distance - front) * ZOOM) * 100}cqw`;
  const [leader] = order;
  let call = `Lap ${Math.min(laps, Math.floor(front) + 1)} of ${laps}`;
  if (ms <= 0) call = 'On the line…';
  else if (leader && ms >= leader.finishMs) call = `${leader.name} wins!`;

  return (
    <div className="big-screen">
      <div className="picture" style={{ '--pan': front * ZOOM }} aria-hidden>
        <i className="post" style={{ translate: onScreen(Math.round(front)) }} />
        {field.map(({ name, distance, moving }, lane) => (
          <div
            key={name}
            className={classes('close-up', moving && 'galloping')}
            style={{ '--lane': lane, translate: onScreen(distance) }}
          >
            <HorseSide name={name} />
          </div>
        ))}
        <b>{call}</b>
        <i className="progress" style={{ scale: `${Math.min(1, front / laps)} 1` }} />
      </div>
      <ol className="order" aria-label="The order now">
        {order.map(({ name }, place) => (
          <li key={name}>
            <span className="muted">{ms > 0 ? ordinal(place + 1) : '–'}</span> {name}
          </li>
        ))}
      </ol>
    </div>
  );
}
