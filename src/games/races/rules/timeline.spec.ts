import fc from 'fast-check';
import { JavaRandom } from '../../../core/java-random';
import { MAX_LAPS, MIN_LAPS, TRACK_NAMES } from './course';
import { drawOrder, HORSES, perHorse } from './horses';
import { HEADINGS } from './lanes';
import { timelineOf } from './timeline';
import { trackNamed, TRACKS } from './tracks';

const ALL_LAPS = Array.from({ length: MAX_LAPS - MIN_LAPS + 1 }, (_, index) => MIN_LAPS + index);
const COURSES = TRACK_NAMES.flatMap((track) => ALL_LAPS.map((laps) => ({ track, laps })));
const LANE_WIDTH = 0.1 / HORSES.length;

const anyResult = fc.record({
  order: fc.shuffledSubarray([...HORSES], { minLength: HORSES.length }),
  timelineSeed: fc.nat(999_999_999),
});

/** Seeded races on every course, each with its timeline as a client sees it: through JSON. */
const SAMPLES = COURSES.flatMap((course, seed) =>
  fc.sample(anyResult, { seed, numRuns: 10 }).map((result) => {
    const race = { ...course, ...result };
    return { race, timeline: JSON.parse(JSON.stringify(timelineOf(race))) };
  }),
);

function always(claim) {
  const broken = SAMPLES.find(
    ({ race, timeline }) => !claim(timeline, race, trackNamed(race.track)),
  );
  expect(broken?.race).toBeUndefined();
}

const everyHorse = (claim) =>
  always(({ horses }, race, track) => horses.every((horse) => claim(horse, race, track)));

const pairs = (items) => items.slice(1).map((item, index) => [items[index], item]);
const loop = (points) => pairs([...points, points[0]]);
const rises = (values) => pairs(values).every(([before, after]) => before < after);
const inOrder = (horses, order) => order.map((name) => horses.find((horse) => horse.name === name));

/** What a frontend draws at a moment. */
function at({ keyframes }, ms) {
  const next = keyframes.findIndex((keyframe) => keyframe.ms > ms);
  if (next < 0) return keyframes.at(-1);
  const [from, to] = [keyframes[next - 1], keyframes[next]];
  const mix = (key) => from[key] + ((to[key] - from[key]) * (ms - from.ms)) / (to.ms - from.ms);
  return { x: mix('x'), y: mix('y'), distance: mix('distance') };
}

function moments(from, to, count) {
  return Array.from({ length: count + 1 }, (_, index) => from + ((to - from) * index) / count);
}

function headingBetween(from, to) {
  if (from.y === to.y && from.x !== to.x) return to.x > from.x ? 'right' : 'left';
  if (from.x === to.x && from.y !== to.y) return to.y > from.y ? 'down' : 'up';
  return 'neither along nor across';
}

function turns({ keyframes }) {
  return pairs(keyframes).flatMap(([from, to]) => (from.heading === to.heading ? [] : [to]));
}

describe('the tracks', () => {
  const headingsOf = (name) =>
    loop(trackNamed(name).centreLine).map(([from, to]) => headingBetween(from, to));

  it.each(TRACKS)('$name is 0.1 wide and lies inside the window', ({ width, centreLine }) => {
    expect(width).toBe(0.1);
    const coordinates = centreLine.flatMap(({ x, y }) => [x, y]);
    expect(Math.min(...coordinates)).toBeGreaterThanOrEqual(width / 2);
    expect(Math.max(...coordinates)).toBeLessThanOrEqual(1 - width / 2);
  });

  it.each(TRACKS)('$name has its line on the top straight', ({ centreLine, finishLine }) => {
    const [left, right] = centreLine;
    const top = Math.min(...centreLine.map(({ y }) => y));
    expect([left.y, finishLine.y, right.y]).toEqual([top, top, top]);
    expect(rises([left.x, finishLine.x, right.x])).toBe(true);
  });

  it('runs the oval clockwise', () => {
    expect(headingsOf('oval')).toEqual(HEADINGS);
  });

  it('crosses the figure of eight over itself', () => {
    expect(headingsOf('figure_eight')).toEqual(['right', 'down', 'right', 'up', 'left', 'up']);
    const [, top, bottom, , right, left] = trackNamed('figure_eight').centreLine;
    expect(rises([left.x, top.x, right.x]) && rises([top.y, left.y, bottom.y])).toBe(true);
  });
});

describe('a timeline', () => {
  it('names its course and its horses, and lasts until the last one stops', () => {
    always(({ horses, ...rest }, { track, laps }) => {
      const durationMs = Math.max(...horses.map(({ keyframes }) => keyframes.at(-1).ms));
      expect(rest).toEqual({ track, laps, durationMs });
      return horses.map(({ name }) => name).join() === HORSES.join();
    });
  });

  it('is the same each time, and differs with its seed', () => {
    always((timeline, race) => {
      const again = (timelineSeed) => JSON.stringify(timelineOf({ ...race, timelineSeed }));
      const json = JSON.stringify(timeline);
      return again(race.timelineSeed) === json && again(race.timelineSeed + 1) !== json;
    });
  });

  it('stays under 48 kB', () => {
    always((timeline) => JSON.stringify(timeline).length < 48_000);
  });

  it('starts every horse on the line', () => {
    everyHorse(({ keyframes: [{ ms, distance, x, y }] }, _race, { finishLine, width }) => {
      const onLine = x === finishLine.x && Math.abs(y - finishLine.y) < width / 2;
      return ms === 0 && distance === 0 && onLine;
    });
  });

  it('only ever moves on, in whole milliseconds', () => {
    everyHorse(({ keyframes }) => {
      const times = keyframes.map(({ ms }) => ms);
      const distances = keyframes.map(({ distance }) => distance);
      return times.every(Number.isInteger) && rises(times) && rises(distances);
    });
  });

  it('keeps the whole line between two keyframes on the track', () => {
    everyHorse(({ keyframes }, _race, { centreLine, width }) => {
      const within = (value, one, other) =>
        value > Math.min(one, other) - width / 2 && value < Math.max(one, other) + width / 2;
      // A straight is a rectangle: it holds a line if it holds both ends.
      return pairs(keyframes).every((ends) =>
        loop(centreLine).some(([from, to]) =>
          ends.every(({ x, y }) => within(x, from.x, to.x) && within(y, from.y, to.y)),
        ),
      );
    });
  });

  it('faces each horse the way it moves', () => {
    everyHorse(({ keyframes }) =>
      pairs(keyframes).every(([from, to]) => from.heading === headingBetween(from, to)),
    );
  });

  it('takes every corner of every lap, in order', () => {
    everyHorse((horse, { laps }, { centreLine, width }) => {
      const taken = turns(horse);
      const atCorner = ({ x, y }, index) => {
        const corner = centreLine[(index + 1) % centreLine.length];
        return Math.max(Math.abs(x - corner.x), Math.abs(y - corner.y)) < width / 2;
      };
      return taken.length === laps * centreLine.length && taken.every(atCorner);
    });
  });

  it('turns each horse at points of its own, the same on every lap', () => {
    always(({ horses }, _race, { centreLine }) => {
      const points = horses.map((horse) => new Set(turns(horse).map(({ x, y }) => `${x},${y}`)));
      const all = new Set(points.flatMap((own) => [...own]));
      const corners = centreLine.length;
      return points.every(({ size }) => size === corners) && all.size === HORSES.length * corners;
    });
  });

  it('keeps the horses a lane apart, at the crossing too', () => {
    always(({ horses, durationMs, laps }) =>
      moments(0, durationMs, 50 + 10 * laps).every((ms) => {
        const places = horses.map((horse) => at(horse, ms));
        const apart = (one, other) =>
          Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) > LANE_WIDTH - 1e-9;
        const distances = places.map(({ distance }) => distance);
        // The two passes through the crossing are half a lap apart.
        const together = Math.max(...distances) - Math.min(...distances) < 0.4;
        return together && places.every((one, i) => places.slice(0, i).every((o) => apart(one, o)));
      }),
    );
  });

  it('has each horse on the line after every whole lap, the last at its finishMs', () => {
    everyHorse(({ keyframes, finishMs }, { laps }, { finishLine }) => {
      const passes = keyframes.filter(({ distance }) => Number.isInteger(distance));
      const onLine = passes.every(({ x, y }) => x === finishLine.x && y === keyframes[0].y);
      return onLine && passes.length === laps + 1 && passes[laps].ms === finishMs;
    });
  });

  it('brings the horses home in the drawn order, with no dead heat', () => {
    always(({ horses }, { order }) => rises(inOrder(horses, order).map((horse) => horse.finishMs)));
  });

  it('stops them beyond the line, and lets none overtake there', () => {
    always(({ horses, durationMs }, { order }, { finishLine }) => {
      const lastFirst = inOrder(horses, order).reverse();
      const stopped = horses.every(({ keyframes }) => keyframes.at(-1).x > finishLine.x + 0.05);
      const keptOrder = moments(lastFirst[0].finishMs, durationMs, 20).every((ms) =>
        ['x', 'distance'].every((key) => rises(lastFirst.map((horse) => at(horse, ms)[key]))),
      );
      return stopped && keptOrder;
    });
  });

  it('averages 8 to 20 seconds a lap', () => {
    everyHorse(({ finishMs }, { laps }) => finishMs >= 8000 * laps && finishMs <= 20_000 * laps);
  });

  it('varies every speed in mid-race, without a stall or a bolt', () => {
    everyHorse(({ keyframes, finishMs }, { laps }) => {
      const running = keyframes.filter(({ distance }) => distance > 0.05 && distance <= laps);
      const speeds = pairs(running).map(
        ([from, to]) => ((to.distance - from.distance) / (to.ms - from.ms)) * (finishMs / laps),
      );
      const [slowest, fastest] = [Math.min(...speeds), Math.max(...speeds)];
      return fastest / slowest > 1.1 && slowest > 0.5 && fastest < 2.5;
    });
  });
});

describe('races at equal weights', () => {
  const RACES = 200;
  const equalWeights = perHorse(() => 2500);

  function leaderAt(horses, ms) {
    const distances = horses.map((horse) => at(horse, ms).distance);
    return horses[distances.indexOf(Math.max(...distances))].name;
  }

  it.each(ALL_LAPS)('are still open after the first quarter of %i laps', (laps) => {
    const random = JavaRandom.fromSeed(laps);
    let [leadChanges, earlyLeaderWins] = [0, 0];
    for (let race = 0; race < RACES; race++) {
      const order = drawOrder(equalWeights, random);
      const track = TRACK_NAMES[race % TRACK_NAMES.length];
      const { horses } = timelineOf({ track, laps, order, timelineSeed: random.nextInt(1e9) });
      const winningMs = Math.min(...horses.map(({ finishMs }) => finishMs));
      const [early, ...later] = moments(winningMs / 4, winningMs, 12).map((ms) =>
        leaderAt(horses, ms),
      );
      if (later.some((leader) => leader !== early)) leadChanges++;
      if (early === order[0]) earlyLeaderWins++;
    }
    expect(leadChanges / RACES).toBeGreaterThanOrEqual(0.7);
    expect(earlyLeaderWins / RACES).toBeLessThanOrEqual(0.4);
  });
});
