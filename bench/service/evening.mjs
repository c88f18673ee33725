// A lecture hall behind one address, from the first join to the last rank, with default settings.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createDatabase } from '../../test/support/postgres.cjs';
import { median, medianRatio, millisecondsOf } from '../support/measure.mjs';
import { figure, printTable, printTargets } from '../support/report.mjs';
import { megabytes, startService } from '../support/service.mjs';
import { openConnection, openStream, runLoad } from './load.mjs';
import { practice } from './players.mjs';

const [SMALL, LARGE] = [200, 2000];
const EVENINGS = 3;
const RACES = 3;
const ADVANCE_AFTER_MS = 100;
const RATE_ROUNDS = 7;
const BET = '{"horse":"Blue","wager":1}';

export async function evening(postgres) {
  const root = mkdtempSync(join(tmpdir(), 'trifecta-bench-'));
  const databases = {
    Embedded: async () => ({ DATA_DIR: mkdtempSync(join(root, 'data-')) }),
    PostgreSQL: async () => ({ DATABASE_URL: await createDatabase(postgres.url) }),
  };
  try {
    for (const [name, newDatabase] of Object.entries(databases)) await report(name, newDatabase);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

async function report(name, newDatabase) {
  const runs = [];
  while (runs.length < EVENINGS) {
    const settings = { ...(await newDatabase()), RATE_LIMIT: undefined };
    await withServer(settings, async (server, organiser) => {
      const warmUp = await playEvening(server, organiser, SMALL);
      const small = await playEvening(server, organiser, SMALL);
      const large = await playEvening(server, organiser, LARGE);
      const refusals = [warmUp, small, large].flatMap((one) => one.refusals);
      runs.push({ small: small.ms, large: large.ms, refusals, peak: megabytes(server, 'VmHWM') });
    });
  }
  const joins = await withServer({ ...(await newDatabase()), RATE_LIMIT: '1000000000' }, joinRate);

  const column = (size, part) => runs.map((run) => run[size][part]);
  printTable(
    [`${name}: median ms of ${EVENINGS} evenings`, figure(SMALL), figure(LARGE)],
    Object.keys(runs[0].large).map((part) => [
      part,
      ...['small', 'large'].map((size) => figure(median(column(size, part)))),
    ]),
  );
  const refusals = runs.flatMap((run) => run.refusals);
  for (const refusal of [...new Set(refusals)].slice(0, 3)) console.log(refusal);
  const cost = medianRatio(column('large', 'In all'), column('small', 'In all'));
  printTargets([
    { name: 'Refusals, lost bets and lost streams', value: refusals.length, unit: '', atMost: 0 },
    { name: '2,000 phones, to 200', value: cost, unit: '×', atMost: 12 },
    {
      name: 'Peak memory',
      value: Math.max(...runs.map(({ peak }) => peak)),
      unit: ' MB',
      atMost: 400,
    },
    { name: 'Joins a second, to pulls', value: joins, unit: '×', atLeast: 0.5 },
  ]);
}

async function withServer(settings, use) {
  const server = await startService(settings);
  try {
    const { send, close } = await openConnection(server.url);
    const account = JSON.stringify({ name: 'Teacher', password: 'only for the benchmark' });
    const { token } = JSON.parse(await send('POST', '/v1/players', account));
    const organiser = async (path, body) =>
      JSON.parse(
        await send('POST', path, JSON.stringify(body), `Authorization: Bearer ${token}\r\n`),
      );
    return await use(server, organiser).finally(close);
  } finally {
    await server.stop();
  }
}

const setUp = (organiser) =>
  organiser('/v1/contests', { name: 'Hall', game: 'races', pace: 'together', rounds: RACES });

/** The whole room takes each step at the same moment. A phone that is refused drops out. */
async function playEvening({ url }, organiser, size) {
  const { id, code } = await setUp(organiser);
  const contest = `/v1/contests/${id}`;
  const room = Array.from({ length: size }, (_, index) => ({ name: `Guest ${index}` }));
  const refusals = [];
  const everyone = (work) =>
    Promise.all(
      room.map(async (phone) => {
        if (phone.isOut) return;
        await work(phone).catch(({ message }) => (phone.isOut = refusals.push(message)));
      }),
    );
  const advanceTo = (step) =>
    Promise.all([
      everyone(({ stream }) => stream.hears(`id: ${step}\n`)),
      organiser(`${contest}/advance`, { step: step - 1 }),
    ]);
  const ms = {};
  const timed = async (part, work) => {
    const time = await millisecondsOf(work);
    ms[part] = (ms[part] ?? 0) + time;
  };

  await timed('Joining', () =>
    everyone(async (phone) => {
      Object.assign(phone, await openConnection(url));
      const entry = JSON.stringify({ code, name: phone.name });
      const session = JSON.parse(await phone.send('POST', '/v1/contests/entries', entry));
      phone.table = `/v1/races/sessions/${session.id}`;
      phone.number = session.entrant.number;
    }),
  );
  await timed('Opening the streams', async () => {
    await everyone(async (phone) => {
      [phone.stream] = await Promise.all([openStream(url, id), phone.send('GET', contest)]);
      await phone.stream.hears('id: 0\n');
    });
    await advanceTo(1);
  });
  for (let race = 1; race <= RACES; race++) {
    await timed('Betting and advancing', async () => {
      const bets = everyone(({ send, table }) => send('POST', `${table}/bets`, BET));
      // A small room that has bet sooner is not charged for the wait.
      await Promise.race([bets, sleep(ADVANCE_AFTER_MS)]);
      await Promise.all([bets, advanceTo(race + 1)]);
    });
    await timed('Reading the results', () =>
      everyone(async ({ send, table }) => {
        const { round } = JSON.parse(await send('GET', table));
        if (round.bets.length !== 1) throw new Error('A bet missed its race.');
        await send('GET', `${table}/rounds/${race}/timeline`);
      }),
    );
  }
  await timed('Asking for the final rank', () =>
    everyone(({ send, number }) => send('GET', `${contest}/standings?number=${number}`)),
  );
  for (const { close, stream } of room) for (const end of [close, stream?.close]) end?.();
  ms['In all'] = Object.values(ms).reduce((sum, time) => sum + time);
  return { ms, refusals };
}

/** The first round only warms up. Half a second of joins fits in one contest. */
async function joinRate({ url }, organiser) {
  const [joins, pulls] = [[], []];
  for (let round = 0; round <= RATE_ROUNDS; round++) {
    const { code } = await setUp(organiser);
    let count = 0;
    const entry = () => JSON.stringify({ code, name: `Guest ${count++}` });
    const joining =
      ({ send }) =>
      () =>
        send('POST', '/v1/contests/entries', entry());
    joins.push((await runLoad(url, joining, 0.5)).perSecond);
    pulls.push((await runLoad(url, practice('slots'), 0.5)).perSecond);
  }
  return medianRatio(joins.slice(1), pulls.slice(1));
}
