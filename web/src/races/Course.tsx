import { memo, type ReactNode, useMemo } from 'react';
import type { HorseName, Keyframe, Timeline, Track } from '../api/types';
import { useWindowSize } from '../lib/browser';
import { classes, range } from '../lib/format';
import { createStore, type Store, useStore } from '../lib/store';
import { type Box, clearing, overlaps, poseOf, scale, type Size, straights } from './geometry';
import { HorseAbove } from './HorseArt';
import './races.css';

const OVER = createStore(Infinity);

interface Props {
  track: Track;
  names: readonly HorseName[];
  /** Without one, the horses wait on the line. */
  timeline?: Timeline;
  /** Without one, the race is over. */
  clock?: Store<number>;
}

/** The track and its horses from above, over the whole window. */
export function Course({ track, names, timeline, clock = OVER }: Props) {
  const size = useWindowSize();
  const ms = useStore(clock);
  const length = Math.max(40, Math.sqrt(size.width * size.height) * track.width * 0.8);
  return (
    <div className="course" role="img" aria-label="The racecourse">
      <Ground track={track} size={size} />
      {names.map((name, lane) => {
        const keyframes = timeline?.horses.find((horse) => horse.name === name)?.keyframes;
        const pose = poseOf(
          keyframes ?? onTheLine(track, lane, names.length),
          ms,
          size,
          length * 0.7,
        );
        return (
          <div
            key={name}
            className={classes('runner', pose.moving && 'galloping')}
            data-horse={name}
            data-heading={pose.heading}
            style={{
              width: length,
              transform: `translate(${pose.x}px, ${pose.y}px) rotate(${pose.angle}rad)`,
            }}
          >
            <HorseAbove name={name} />
          </div>
        );
      })}
    </div>
  );
}

/** Puts its children on the largest piece of grass, where they hide no horse. */
export function Clearing({ track, children }: { track: Track; children: ReactNode }) {
  const { x, y, width, height } = useMemo(() => clearing(track), [track]);
  const place = {
    left: `${x * 100}%`,
    top: `${y * 100}%`,
    width: `${width * 100}%`,
    height: `${height * 100}%`,
  };
  return (
    <div className="grandstand" style={place}>
      {children}
    </div>
  );
}

function onTheLine({ finishLine, width }: Track, lane: number, lanes: number): Keyframe[] {
  const y = finishLine.y + width * ((lane + 0.5) / lanes - 0.5);
  return [{ ms: 0, distance: 0, x: finishLine.x, y, heading: 'right' }];
}

const Ground = memo(function Ground({ track, size }: { track: Track; size: Size }) {
  const dirt = straights(track);
  const inPixels = (box: Box) => ({
    ...scale(box, size),
    width: box.width * size.width,
    height: box.height * size.height,
  });
  const boxes = dirt.map((box, straight) => <rect key={straight} {...inPixels(box)} />);
  const line = scale(track.finishLine, size);
  const square = (track.width * size.height) / 10;
  return (
    <svg className="ground" width={size.width} height={size.height}>
      <pattern id="grit" width="46" height="38" patternUnits="userSpaceOnUse">
        <rect width="46" height="38" fill="#c99a62" />
        <path
          d="M4 6h3m17 4h1m13-6h2M12 22h2m17 5h3m7-9h1M5 33h1m15 1h2"
          stroke="#a87843"
          strokeWidth="1.5"
        />
        <path
          d="M14 3h2m16 13h2M3 16h1m17 3h2m17 15h2M13 30h1"
          stroke="#e2bc88"
          strokeWidth="1.5"
        />
      </pattern>
      <g stroke="#0003" strokeWidth="8" transform="translate(1 3)">
        {boxes}
      </g>
      <g stroke="#fffaf0" strokeWidth="6">
        {boxes}
      </g>
      <g className="dirt" fill="url(#grit)">
        {boxes}
      </g>
      {range(20).map((cell) => (
        <rect
          key={cell}
          x={line.x + (cell % 2) * square}
          y={line.y + (Math.floor(cell / 2) - 5) * square}
          width={square}
          height={square}
          fill={(cell + Math.floor(cell / 2)) % 2 ? '#1d1714' : '#fffaf0'}
        />
      ))}
      <Crowd size={size} depth={Math.min(...dirt.map(({ y }) => y)) * size.height} />
      <Trees size={size} dirt={dirt.map(inPixels)} />
    </svg>
  );
});

/** A fixed scatter from 0 to 1, so that the scenery stays put. */
const scatter = (n: number) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

const HATS = ['#e5484d', '#ffd447', '#fdf6e3', '#6aa5ff', '#f59ac0', '#ff9a3d'];

/** The grandstand, along the top straight. */
function Crowd({ size, depth }: { size: Size; depth: number }) {
  const seat = (depth - 7) / 3;
  const seats = Math.floor((size.width * 0.6) / seat);
  const left = size.width * 0.2;
  const dots = (hat: number) =>
    range(seats * 3)
      .filter((n) => Math.floor(scatter(n + 1) * (HATS.length + 1)) === hat)
      .map(
        (n) =>
          `M${left + (Math.floor(n / 3) + 0.3 + scatter(n + 9) * 0.4) * seat} ${((n % 3) + 0.5) * seat}h0`,
      )
      .join('');
  return (
    <>
      <rect
        x={left - seat}
        y={-8}
        width={(seats + 2) * seat}
        height={seat * 3 + 9}
        rx="6"
        fill="#27303d"
      />
      {HATS.map((colour, hat) => (
        <path key={colour} d={dots(hat)} stroke={colour} strokeWidth={seat * 0.6} />
      ))}
    </>
  );
}

function Trees({ size, dirt }: { size: Size; dirt: readonly Box[] }) {
  const unit = Math.sqrt(size.width * size.height) / 60;
  return range(90).map((n) => {
    const { x, y } = scale({ x: scatter(n + 0.3), y: 0.08 + scatter(n + 100.7) }, size);
    const r = unit * (0.8 + scatter(n + 7.1) * 0.7);
    const reach = { x: x - r * 1.5, y: y - r * 1.5, width: r * 3, height: r * 3 };
    if (dirt.some((straight) => overlaps(reach, straight))) return null;
    return (
      <g key={n} transform={`translate(${x} ${y}) scale(${r / 10})`}>
        <circle cx="2" cy="4" r="10" fill="#0003" />
        <path d="M-5-3h0M3-5h0M5 2h0M-3 4h0" stroke="#1c5a2e" strokeWidth="12" />
        <path d="M-5-4h0M2-6h0M1 0h0" stroke="#2b7a3c" strokeWidth="8" />
        <path d="M-4-5h0" stroke="#449a4f" strokeWidth="4" />
      </g>
    );
  });
}
