// Shows that replays and transcripts grow in line with their size, how long the largest of them hold
// up other requests, and how fast the commands start. Name parts to run only those: growth stall start
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { REQUESTS } from './grading-requests.mjs';
import { median } from './support/measure.mjs';
import { withService } from './support/service.mjs';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const COST = fileURLToPath(new URL('grading-cost.mjs', import.meta.url));
const REPEATS = 3;
const MIB = 2 ** 20;

const round = (value) => Number(value.toFixed(1));
const node = (args, input) => execFileSync(process.execPath, args, { input, encoding: 'utf8' });

function growth() {
  console.log('CPU time and added peak memory, from JSON to JSON, at a tenth and at full size');
  const rows = Object.entries(REQUESTS).map(([name, { body }]) => {
    const texts = [0.1, 1].map((share) => JSON.stringify(body(share)));
    const runs = Array.from({ length: REPEATS }, () =>
      texts.map((text) => JSON.parse(node([COST, name], text))),
    );
    const row = { 'body MiB': round(texts[1].length / MIB) };
    for (const unit of ['ms', 'MiB']) {
      const [tenth, full] = [0, 1].map((size) => median(runs.map((run) => run[size][unit])));
      row[`${unit} 1x`] = round(tenth);
      row[`${unit} 10x`] = round(full);
      row[`${unit} ratio`] = round(full / tenth);
    }
    return [name, row];
  });
  console.table(Object.fromEntries(rows));
}

async function stall() {
  console.log('The longest wait of another request, in ms, while each is served (target: 50)');
  const loads = [
    ...Object.entries(REQUESTS).map(([name, { path, body }]) => [
      name,
      path,
      Buffer.from(JSON.stringify(body(1))),
    ]),
    ['seed search', '/v1/slots/seeds?matches=3,3,3,3,3,3'],
  ];
  const rows = {};
  await withService(async ({ url }) => {
    const measure = async (load) => {
      const waits = [];
      for (let run = 0; run < REPEATS; run++) waits.push(await longestWait(url, load()));
      return { median: round(median(waits)), worst: round(Math.max(...waits)) };
    };
    await longestWait(url, sleep(1000));
    rows['idle, for a second'] = await measure(() => sleep(1000));
    for (const [name, path, body] of loads)
      rows[name] = await measure(() => send(url + path, body));
  });
  console.table(rows);
}

function start() {
  console.log('From start to exit, in ms');
  const record = '{"seed": 1, "actions": [{"type": "pull", "wager": 1}]}';
  const calls = {
    'node alone': [['-e', '']],
    slots: [[MAIN, 'slots', '42'], '5\nn\n'],
    verify: [[MAIN, 'verify', '-'], record],
    grade: [[MAIN, 'grade', '--print-scenarios']],
  };
  const time = (call) => {
    const began = performance.now();
    node(...call);
    return performance.now() - began;
  };
  const runs = Array.from({ length: 5 * REPEATS }, () => Object.values(calls).map(time));
  const rows = Object.keys(calls).map((name, index) => [
    name,
    { median: round(median(runs.map((run) => run[index]))) },
  ]);
  console.table(Object.fromEntries(rows));
}

/** Probes without a pause until the load is done, so that no stall falls between two probes. */
async function longestWait(url, load) {
  let isLoaded = true;
  let longest = 0;
  const probe = async () => {
    while (isLoaded) {
      const began = performance.now();
      await send(`${url}/health/live`);
      longest = Math.max(longest, performance.now() - began);
    }
  };
  await Promise.all([load.finally(() => (isLoaded = false)), probe()]);
  return longest;
}

/** Drops the answer unread: parsing it here would be counted as the server's stall. */
async function send(url, body) {
  const options = body ? { method: 'POST', headers: { 'content-type': 'application/json' } } : {};
  const [response] = await once(request(url, options).end(body), 'response');
  await once(response.resume(), 'end');
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}.`);
}

const PARTS = { growth, stall, start };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name))
    throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[name]();
}
