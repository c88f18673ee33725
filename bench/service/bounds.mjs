// What the worst of one client costs the server and the other players, on the embedded database.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../../dist/platform/settings.js';
import { openDatabase } from '../../dist/storage/open.js';
import { interleave, median, medianRatio, millisecondsOf } from '../support/measure.mjs';
import { figure, printTable, printTargets } from '../support/report.mjs';
import { megabytes, startService } from '../support/service.mjs';
import { openConnection, runLoad } from './load.mjs';
import { practice } from './players.mjs';

const ANN = { name: 'ann', password: 'three bells in a row' };
const NINE_HANDS = 'AsKd QhJc Ts9d 8h7c 6s5d 4h3c 2sAd KhQc JsTd'
  .split(' ')
  .map((hand) => hand.match(/../g));

export async function bounds() {
  await withServer({}, floods);
  await erasure();
  await memory();
}

async function withServer(settings, use) {
  const server = await startService(settings);
  const ask = async (method, path, body, token) => {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(server.url + path, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.status === 204 ? null : response.json();
  };
  return use({ ...server, ask }).finally(server.stop);
}

/** The milliseconds of each pull that one player makes while `work` runs. */
async function pullsBeside({ url }, work) {
  const connection = await openConnection(url);
  const pull = await practice('slots')(connection);
  for (let warming = 0; warming < 20; warming++) await pull();
  const times = [];
  let isOver = false;
  const working = work().finally(() => (isOver = true));
  while (!isOver) times.push(await millisecondsOf(pull));
  await working;
  connection.close();
  return times;
}

async function floods(server) {
  const race = `/v1/races/sessions/${(await server.ask('POST', '/v1/races/sessions', {})).id}`;
  await server.ask('POST', `${race}/start`, { laps: 20 });
  const requests = {
    Rules: ['GET', '/v1/slots/rules'],
    'Nine-hand odds': ['POST', '/v1/poker/odds', JSON.stringify({ hands: NINE_HANDS })],
    '20-lap timelines': ['GET', `${race}/rounds/1/timeline`],
  };
  const pullMs = {};
  const flood = (name) => async (round) => {
    const prepare = (connection) => () => connection.send(...requests[name]);
    const times = await pullsBeside(server, () => runLoad(server.url, prepare, 1));
    if (round > 0) (pullMs[name] ??= []).push(times.reduce((sum, ms) => sum + ms) / times.length);
  };
  const names = Object.keys(requests);
  await interleave(Object.fromEntries(names.map((name) => [name, flood(name)])), { rounds: 5 });
  printTable(
    ['A flood of', 'Mean ms of a pull beside it'],
    names.map((name) => [name, figure(median(pullMs[name]))]),
  );
  printTargets(
    names.slice(1).map((name) => ({
      name: `${name}, to rules`,
      value: medianRatio(pullMs[name], pullMs.Rules),
      unit: '×',
      atMost: 1.5,
    })),
  );
}

/** Copies of one ranked pull with a key, until there are 100,000 in 100 game sessions. */
const MULTIPLY_PULLS = `
  CREATE TEMP TABLE ids AS SELECT gen_random_uuid() AS id FROM generate_series(1, 100);
  INSERT INTO game_sessions
    SELECT (jsonb_populate_record(s, to_jsonb(ids))).* FROM game_sessions s, ids;
  INSERT INTO actions SELECT id, n, n, wagered, paid, refunded, n, created_at, action, round
    FROM actions, ids, generate_series(1, 1000) n;
  INSERT INTO idempotency_keys SELECT id, n, repeat('x', 64), to_json(repeat('x', 500)), now() + '1 day'
    FROM ids, generate_series(1, 1000) n;
  INSERT INTO ledger_entries SELECT id, n + 10, -1, 0, now(), NULL, 'wager'
    FROM players, generate_series(1, 125000) n;
  ANALYZE; CHECKPOINT`;

async function erasure() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'trifecta-bench-'));
  process.on('exit', () => rmSync(DATA_DIR, { recursive: true, force: true }));
  const token = await withServer({ DATA_DIR }, async ({ ask }) => {
    const { token } = await ask('POST', '/v1/players', ANN);
    const { id } = await ask('POST', '/v1/slots/sessions', { mode: 'ranked' }, token);
    await ask('POST', `/v1/slots/sessions/${id}/pulls`, { wager: 1 }, token);
    return token;
  });
  const database = await openDatabase(readSettings({ DATA_DIR }));
  await database.query(MULTIPLY_PULLS).finally(() => database.close());

  await withServer({ DATA_DIR }, async (server) => {
    let erasingMs;
    const erase = () => server.ask('DELETE', '/v1/players/me', undefined, token);
    const times = await pullsBeside(server, async () => (erasingMs = await millisecondsOf(erase)));
    printTable(
      ['Deleting an account with 100,000 pulls', 'ms'],
      [
        ['The request', figure(erasingMs)],
        ['The median pull beside it', figure(median(times))],
        ['The slowest', figure(Math.max(...times))],
      ],
    );
  });
}

async function memory() {
  const many = (count, item) => Array.from({ length: count }, (_, n) => item(n.toString(36)));
  const replay = (rest) => ['/v1/slots/replays', `{"seed":1,${rest}}`, 1];
  const transcripts = (lines, times) => [
    '/v1/slots/transcripts',
    JSON.stringify({ seed: 1, input: '\n'.repeat(lines) }),
    times,
  ];
  const cases = {
    'A replay of 2.79 million {}': replay(`"actions":[${many(2_790_000, () => '{}')}]`),
    'A replay of 599,000 {}': replay(`"actions":[${many(599_000, () => '{}')}]`),
    'A replay of 4 million zeros': replay(`"actions":[${many(4_000_000, () => 0)}]`),
    '700,000 unknown keys': replay(many(700_000, (key) => `"${key}":0`)),
    'The same, 100 to an action': replay(
      `"actions":[${many(7000, (row) => `{${many(100, (key) => `"${row}_${key}":0`)}}`)}]`,
    ),
    '24 unread transcripts of 1 MiB': transcripts(500_000, 24),
    '100 unread of the longest answer': transcripts(30_000, 100),
  };
  const rows = [];
  for (const [name, [path, body, times]] of Object.entries(cases)) {
    await withServer({}, async (server) => {
      await server.ask('POST', '/v1/slots/transcripts', { seed: 1, input: ' '.repeat(70_000) });
      const before = megabytes(server, 'VmRSS');
      const unread = [];
      while (unread.length < times) {
        const sent = request(server.url + path, { method: 'POST', agent: false }).end(body);
        unread.push((await once(sent, 'response'))[0]);
      }
      const statuses = [...new Set(unread.map(({ statusCode }) => statusCode))].join(', ');
      rows.push([name, statuses, figure(megabytes(server, 'VmHWM') - before)]);
      for (const response of unread) response.destroy();
    });
  }
  printTable(['Request', 'Status', 'MB added at the peak'], rows);
}
