import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { interleave, median, medianRatio } from '../support/measure.mjs';
import { buildRelease } from '../support/release.mjs';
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

/** The embedded database on disk, beside the release's and beside PostgreSQL. */
export async function embedded(postgres) {
  const root = mkdtempSync(join(tmpdir(), 'trifecta-bench-'));
  process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  const commands = { now: undefined, release: buildRelease() };
  const start = async (name) => {
    const DATA_DIR = mkdtempSync(join(root, name));
    const settings = { DATA_DIR, RATE_LIMIT: '1000000000' };
    return { ...(await startService(settings, commands[name])), DATA_DIR };
  };

  const seen = { now: {}, release: {}, postgres: {} };
  const note = (name, field, value) => (seen[name][field] ??= []).push(value);
  const each = (names, run) => Object.fromEntries(names.map((name) => [name, run.bind(0, name)]));

  const firstStart = async (name) => {
    const began = performance.now();
    const server = await start(name);
    note(name, 'seconds', (performance.now() - began) / 1000);
    await sleep(REST_MS);
    note(name, 'peak', megabytes(server, 'VmHWM'));
    note(name, 'rest', megabytes(server, 'VmRSS'));
    await server.stop();
  };
  await interleave(each(['now', 'release'], firstStart), { rounds: STARTS, warmUp: 0 });

  const own = { now: await start('now'), release: await start('release') };
  try {
    const servers = { ...own, postgres: await startOurs(postgres) };
    const pull = async (name, round) => {
      const { perSecond } = await runLoad(servers[name].url, practice('slots'), LOAD_SECONDS, 0.5);
      if (round >= LOAD.warmUp) note(name, 'pulls', perSecond);
    };
    await interleave(each(Object.keys(servers), pull), LOAD);
    await sleep(REST_MS);
    for (const [name, server] of Object.entries(own)) {
      note(name, 'after', megabytes(server, 'VmRSS'));
      note(name, 'log', logMegabytes(server.DATA_DIR));
    }
  } finally {
    await Promise.all(Object.values(own).map((server) => server.stop()));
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
    ['Medians', 'Embedded', 'Release 1.0.0', 'PostgreSQL'],
    Object.entries(titles).map(([field, title]) => [
      title,
      ...Object.values(seen).map((one) => (one[field] ? figure(median(one[field])) : '')),
    ]),
  );
  const ratio = (field, other) => ({
    value: medianRatio(seen.now[field], seen[other][field]),
    unit: '×',
  });
  printTargets([
    { name: 'A first start, to the release', ...ratio('seconds', 'release'), atMost: 0.5 },
    { name: 'Its peak, to the release', ...ratio('peak', 'release'), atMost: 0.5 },
    { name: 'At rest', value: median(seen.now.rest), unit: ' MB', atMost: 300 },
    { name: 'Pulls, to PostgreSQL', ...ratio('pulls', 'postgres'), atLeast: 0.5 },
  ]);
}
