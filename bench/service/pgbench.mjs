import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { READ, WRITE } from './baseline-sql.mjs';
import { addGameSessions } from './fill.mjs';
import { CONNECTIONS, summarise } from './load.mjs';

const ROUND = '{"number":1,"reels":["Plums","Bells","Cherries"],"wager":1,"payout":0}';
const VALUES = [
  'md5(:client_id::text)::uuid',
  ':version',
  `'{"lastPull":${ROUND}}'`.replaceAll(':', ': '),
  `'{"mode": "practice", "state": 265170128171373}'`,
  ...[':balance', ':net', '1', '0'],
  `'{"type": "pull", "wager": 1}'`,
  `'${ROUND}'`.replaceAll(':', ': '),
];

const filled = (sql) => sql.replace(/\$(\d+)/g, (_, place) => VALUES[place - 1]);

/** The baseline's SQL with no web server at all. Each client plays a game session of its own. */
export async function runPgbench(postgres, url, seconds) {
  await addGameSessions(url, { sessions: CONNECTIONS, roundsEach: 0 });
  const folder = mkdtempSync(join(tmpdir(), 'trifecta-pgbench-'));
  try {
    writeFileSync(join(folder, 'pull.sql'), `${filled(READ)} \\gset\n${filled(WRITE)};\n`);
    const options = [
      '--no-vacuum',
      '--log',
      '-f',
      'pull.sql',
      '-c',
      CONNECTIONS,
      '-T',
      seconds,
      url,
    ];
    const { stdout } = await promisify(execFile)(
      join(postgres.bin, 'pgbench'),
      options.map(String),
      { cwd: folder },
    );
    const log = readdirSync(folder).find((name) => name.startsWith('pgbench_log'));
    const lines = readFileSync(join(folder, log), 'utf8').trim().split('\n');
    const timesMs = lines.map((line) => line.split(' ')[2] / 1000);
    return { ...summarise(timesMs, seconds), perSecond: Number(/tps = ([\d.]+)/.exec(stdout)[1]) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
