import { memo } from 'react';
import type { HorseName } from '../api/types';
import './horses.css';

/** Each horse's coat, mane and silks, as CSS variables that both drawings use. */
const COLOURS: Record<
  HorseName,
  readonly [coat: string, shade: string, mane: string, silks: string]
> = {
  White: ['#f6f3ec', '#c4c0b8', '#8e8a86', '#e5484d'],
  Blue: ['#3f7fe0', '#2859a8', '#14295a', '#ffd447'],
  Green: ['#35a860', '#217542', '#0f3d22', '#fdf6e3'],
  Brown: ['#8a4b24', '#5f3015', '#2a140a', '#ff9a3d'],
};

function colours(name: HorseName) {
  const [coat, shade, mane, silks] = COLOURS[name];
  // Offsets the animation, so that no two horses gallop in step.
  const phase = `${Object.keys(COLOURS).indexOf(name) * -0.13}s`;
  return { '--coat': coat, '--shade': shade, '--mane': mane, '--silks': silks, '--phase': phase };
}

function Leg({ x, hind, far }: { x: number; hind?: boolean; far?: boolean }) {
  return (
    <g
      transform={`translate(${x} 52)`}
      className={`leg ${hind ? 'hind' : 'fore'} ${far ? 'shade far' : 'coat'}`}
    >
      <g className="upper">
        <path
          d={
            hind
              ? 'M-9-6H8C8 4 3 10 0 19h-5C-4 10-9 5-9-6z'
              : 'M-5-5H5C5 4 3 11 2.4 19h-4.6C-3 11-5 4-5-5z'
          }
        />
        <g transform={`translate(${hind ? -2.5 : 0} 18)`}>
          <g className="lower">
            <path d="M-2.5 0a2.5 2.5 0 0 1 5 0l-.9 11 1.4 4h-5z" />
            <path d="M-2 14.5h5l2 3.5h-7z" fill="#1d1714" />
          </g>
        </g>
      </g>
    </g>
  );
}

/** A horse and jockey from the side, facing right. It gallops inside a `.galloping` element. */
export const HorseSide = memo(function HorseSide({ name }: { name: HorseName }) {
  return (
    <svg className="horse side" viewBox="0 0 124 92" style={colours(name)} aria-hidden>
      <ellipse cx="58" cy="88" rx="36" ry="3" fill="#0004" />
      <g className="body">
        <Leg x={41} hind far />
        <Leg x={78} far />
        <path
          className="mane tail"
          d="M29 39C18 36 14 46 15 56c0 6-2 10-4 13 9-2 12-10 12-17 0-5 2-8 6-8z"
        />
        <g className="neck">
          <path
            className="coat"
            d="M68 37c10-5 15-17 29-21l2-7 3.5 7c4 3 10 12 16 19 1.5 3-1.5 7-5 6-4-3-10-4-14-8-5 5-8 13-13 22z"
          />
          <path className="mane" d="M98 14C84 13 78 27 66 36l7 1c9-4 14-15 25-18l5 1z" />
          <circle cx="105" cy="24" r="1.4" fill="#15110f" />
          <path
            d="m114 31-4 7.5M101 19l1 11 9 5L81 30"
            fill="none"
            stroke="#2a1a10"
            strokeWidth="0.9"
          />
        </g>
        <path
          className="coat"
          d="M26 46c0-9 8-13 17-11 9 2 17 2 26 0 11-1 20 5 19 15-1 9-9 12-18 12-10 0-18-2-25-4-9 2-19-2-19-12z"
        />
        <path className="shade" d="M46 55c9 3 18 4 27 3l-3 4c-10 0-18-2-25-4z" />
        <Leg x={36} hind />
        <Leg x={74} />
        <path className="silks" d="M49 36q10 1 19-1l-1 15q-9 2-17 0z" />
        <g className="jockey" fill="none">
          <path d="m55 24 12 7" stroke="#fff" strokeWidth="7" />
          <path d="m67 32-5 9h4" stroke="#1d1714" strokeWidth="4.5" />
          <path d="M58 21q7-6 14-4" stroke="var(--silks)" strokeWidth="9" />
          <path d="m71 18 3 8 7 3" stroke="var(--silks)" strokeWidth="4" />
          <circle cx="79" cy="13" r="4.4" fill="#e8b48c" />
          <path d="M74 13a5 5.5 0 0 1 10-2l4 1.5z" className="coat" />
        </g>
      </g>
    </svg>
  );
});

/** The same from above, with its nose at the right edge. */
export const HorseAbove = memo(function HorseAbove({ name }: { name: HorseName }) {
  return (
    <svg className="horse above" viewBox="0 -16 100 32" style={colours(name)} aria-hidden>
      <g className="dust" fill="#f3dcb4">
        <circle cx="12" cy="-6" r="6" />
        <circle cx="8" cy="6" r="7" />
      </g>
      <ellipse cx="52" cy="5" rx="40" ry="10" fill="#0003" />
      {[-1, 1].map((side) => (
        <g key={side} className={side < 0 ? 'far' : undefined} transform={`scale(1 ${side})`}>
          <g className="stride fore">
            <path d="m54 6 17 2" stroke="var(--shade)" strokeWidth="4.5" />
            <path d="m71 8 1.5.2" stroke="#1d1714" strokeWidth="4.5" />
          </g>
          <g className="stride hind">
            <path d="M40 6 21 8.5" stroke="var(--shade)" strokeWidth="5" />
            <path d="m21 8.5-1.5.2" stroke="#1d1714" strokeWidth="4.5" />
          </g>
        </g>
      ))}
      <path className="mane tail" d="M21 0C15-4 7-5 0-1c3 0 4 1 1 3 8 3 14 1 20-2z" />
      <g stroke="#0007" strokeWidth="0.8">
        <path
          className="coat"
          d="M19 0c0-8 6-11 14-11 7 0 10 2 17 1.5S63-10 67-6c5 2 10 2.5 14 2.5v7C77 3.5 72 4 67 6c-4 4-10 4-17 3.5S40 11 33 11c-8 0-14-3-14-11z"
        />
        <g className="head">
          <path
            className="coat"
            d="m83-3-5-4.5 7.5 2.3C90-5 94-3.2 98-3c2.5 1 2.5 5 0 6-4 .2-8 2-12.5 2.2L78 7.5 83 3l-4-1v-4z"
          />
          <path className="mane" stroke="none" d="M63 0q10-4 25 0-12 3.5-25 0z" />
        </g>
        <rect className="silks" x="38" y="-10.5" width="15" height="21" rx="2" />
        <path d="M43-4l9-4.5M43 4l9 4.5" stroke="#fff" strokeWidth="5" />
        <path d="m57-5 7-2 6 4M57 5l7 2 6-4" fill="none" stroke="var(--silks)" strokeWidth="3" />
        <ellipse className="silks" cx="51" rx="10" ry="6.5" />
        <circle className="coat" cx="60" r="4.4" />
      </g>
    </svg>
  );
});
