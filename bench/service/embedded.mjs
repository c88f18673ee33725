import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { interleave, median, medianRatio } from '../support/measure.mjs';
import { figure, printTable, printTargets } from '../support/report.mjs';
import { megabytes, startService } from '../support/service.mjs';
import { runLoad } from './load.mjs';
import { practice } from './players.mjs';
import { startOurs } from './servers.mjs';

const STARTS = 3;
const REST_MS = 2000;
const LOAD = { rounds: 5, warmUp: 2 };
const LOAD_SECONDS = 2;

function logMegabytes(folder) {
  const log = join(folder, 'pglite', 'pg_wal');
  return readdirSync(log).reduce((sum, name) => sum + statSync(join(log, name)).size / 1e6, 0);
}

/** The embedded database on disk, beside PostgreSQL. */
export async function embedded(postgres) {
  const root = mkdtempSync(join(tmpdir(), 'trifecta-bench-'));
  process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  const start = async () => {
    const DATA_DIR = mkdtempSync(join(root, 'data'));
    return { ...(await startService({ DATA_DIR, RATE_LIMIT: '1000000000' })), DATA_DIR };
  };

  const seen = { embedded: {}, postgres: {} };
  const note = (name, field, value) => (seen[name][field] ??= []).push(value);

  for (let started = 0; started < STARTS; started++) {
    const began = performance.now();
    const server = await start();
    note('embedded', 'seconds', (performance.now() - began) / 1000);
    await sleep(REST_MS);
    note('embedded', 'peak', megabytes(server, 'VmHWM'));
    note('embedded', 'rest', megabytes(server, 'VmRSS'));
    await server.stop();
  }

  const server = await start();
  try {
    const pulls = (name, url) => async (round) => {
      const { perSecond } = await runLoad(url, practice('slots'), LOAD_SECONDS, 0.5);
      if (round >= LOAD.warmUp) note(name, 'pulls', perSecond);
    };
    const onPostgres = await startOurs(postgres);
    await interleave(
      { embedded: pulls('embedded', server.url), postgres: pulls('postgres', onPostgres.url) },
      LOAD,
    );
    await sleep(REST_MS);
    note('embedded', 'after', megabytes(server, 'VmRSS'));
    note('embedded', 'log', logMegabytes(server.DATA_DIR));
  } finally {
    await server.stop();
  }
  report(seen);
}

function report(seen) {
  const titles = {
    seconds: 'A first start, seconds',
    peak: 'Its peak, MB',
    rest: 'At rest, MB',
    pulls: 'Practice pulls a second',
    after: 'After the pulls, MB',
    log: 'The log after the pulls, MB',
  };
  printTable(
    ['Medians', 'Embedded', 'PostgreSQL'],
    Object.entries(titles).map(([field, title]) => [
      title,
      ...Object.values(seen).map((one) => (one[field] ? figure(median(one[field])) : '')),
    ]),
  );
  const toPostgres = medianRatio(seen.embedded.pulls, seen.postgres.pulls);
  printTargets([
    { name: 'At rest', value: median(seen.embedded.rest), unit: ' MB', atMost: 300 },
    { name: 'Pulls, to PostgreSQL', value: toPostgres, unit: '×', atLeast: 0.5 },
  ]);
}
