import { sql } from '../../test/support/postgres.cjs';
import { interleave, median, medianRatio } from '../support/measure.mjs';
import { figure, printTable, printTargets } from '../support/report.mjs';
import { addGameSessions, addPlayers, empty } from './fill.mjs';
import { CONNECTIONS, residentMegabytes, runLoad } from './load.mjs';
import { runPgbench } from './pgbench.mjs';
import { baselinePulls, practice, rankedPulls } from './players.mjs';
import { startBaseline, startOurs } from './servers.mjs';

const SECONDS = 2;
const ROUNDS = 15;
const WARM_UP_ROUNDS = 3;

/** A pool closes its connections between turns. Opening them again must not be timed. */
const LEAD_IN_SECONDS = 1;

const NAMES = {
  pgbench: "pgbench, the baseline's SQL",
  baseline: 'Bare baseline',
  practice: 'Practice pulls',
  ranked: 'Ranked pulls, with token and key',
  races: 'Race starts',
  poker: 'Poker actions',
  million: 'Practice pulls, a million rounds stored',
};

export async function throughput(postgres) {
  // Each contestant has a server of its own, since one that rests less between turns runs faster.
  const [slots, full] = [await startOurs(postgres), await startOurs(postgres)];
  const { database } = slots;
  const [ranked, races, poker] = await Promise.all(
    Array.from({ length: 3 }, () => startOurs(postgres, database)),
  );
  const baseline = await startBaseline(database);
  await addGameSessions(full.database, { sessions: 20_000, roundsEach: 50 });
  await sql(full.database, 'VACUUM ANALYZE');
  await sql(full.database, 'CHECKPOINT');

  const on = async ({ url }, prepare) => ({
    ...(await runLoad(url, prepare, SECONDS, LEAD_IN_SECONDS)),
    megabytes: await residentMegabytes(url),
  });
  const contestants = {
    pgbench: () => runPgbench(postgres, database, SECONDS),
    baseline: async () =>
      on(
        baseline,
        baselinePulls(await addGameSessions(database, { sessions: CONNECTIONS, roundsEach: 0 })),
      ),
    ranked: async () => on(ranked, rankedPulls(await addPlayers(database, 20 * CONNECTIONS))),
    million: () => on(full, practice('slots')),
    practice: () => on(slots, practice('slots')),
    races: () => on(races, practice('races')),
    poker: () => on(poker, practice('poker')),
  };
  report(await inTurns(contestants, () => empty(database)));
}

/** Each contestant's results by round, without the warm-up. */
async function inTurns(contestants, reset) {
  const results = Object.fromEntries(Object.keys(contestants).map((name) => [name, []]));
  const keeping = Object.entries(contestants).map(([name, run]) => [
    name,
    async (round) => {
      await reset();
      const result = await run();
      if (round >= WARM_UP_ROUNDS) results[name].push(result);
    },
  ]);
  await interleave(Object.fromEntries(keeping), { rounds: ROUNDS, warmUp: WARM_UP_ROUNDS });
  return results;
}

function report(results) {
  const column = (name, field) => results[name].map((result) => result[field]);
  const cell = (name, field) =>
    results[name][0][field] ? figure(median(column(name, field))) : '';
  const ratio = (name, other) => medianRatio(column(name, 'perSecond'), column(other, 'perSecond'));
  printTable(
    [
      `Medians of ${ROUNDS} rounds of ${SECONDS} s`,
      'A second',
      'Median ms',
      '99th ms',
      'MB',
      'To baseline',
    ],
    Object.entries(NAMES).map(([name, title]) => [
      title,
      ...['perSecond', 'medianMs', 'p99Ms', 'megabytes'].map((field) => cell(name, field)),
      `${figure(ratio(name, 'baseline'))}×`,
    ]),
  );
  const target = (name, value, atLeast, aim) => ({ name, value, unit: '×', atLeast, aim });
  printTargets([
    target('Practice pulls, to the baseline', ratio('practice', 'baseline'), 1.6, 2),
    target('Ranked pulls, to the baseline', ratio('ranked', 'baseline'), 1.1, 1.3),
    target('Race starts, to practice pulls', ratio('races', 'practice'), 0.7, 0.9),
    target('Poker actions, to practice pulls', ratio('poker', 'practice'), 0.7, 0.9),
    target('A million rounds, to none', ratio('million', 'practice'), 0.9, 1),
  ]);
}
