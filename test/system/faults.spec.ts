import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { clientOf } from '../support/client';
import { describeOnPostgres, newDatabase } from '../support/databases';
import { sql, startPostgres } from '../support/postgres.cjs';
import { isRefill, startCrowd } from './faults/crowd';
import { reckon } from './faults/reckoning';
import { own, portOf, proxyTo, serve, through } from './rig';

/** How long faults go on, for each database. Each kind happens at least once, however long it takes. */
const SECONDS = Number(process.env.FAULT_SECONDS || 15);
if (!(SECONDS > 0)) throw new Error('FAULT_SECONDS must be a number of seconds, such as 600.');
const TIME_LIMIT_MS = (300 + 4 * SECONDS) * 1000;

const SUCCESS = /^HTTP\/1.1 20/;
const OPENING = /^POST \S+\/sessions /;
const PULL = /^POST \S+\/pulls /;
const DRAW = /^POST \S+\/(start|deal) /;
const REFILL = /^POST \S+\/refill /;

/** Servers at addresses that outlive them, with the crowd playing, and the ways to break them. */
async function startCasino(database, { servers: count, link = database, ...options }) {
  const doors = await Promise.all(Array.from({ length: count }, () => proxyTo()));
  const servers = [];
  const open = async (index) => {
    servers[index] = await serve(link);
    doors[index].target = portOf(servers[index].url);
  };
  await Promise.all(doors.map((_, index) => open(index)));
  const clients = doors.map(({ port }) => clientOf(() => `http://127.0.0.1:${port}`));
  const crowd = await startCrowd(clients, options);
  const anyDoor = () => doors[randomInt(count)];

  async function lose(proxy, request, answer?) {
    let isLost = false;
    void proxy.loseAnswer(request, answer).then(() => (isLost = true));
    await crowd.waitUntil(`an answer to ${request} is lost`, () => isLost);
  }

  return {
    crowd,
    lose,
    cutClients: () => doors.forEach((door) => door.cutAll()),
    async loseAnswers(...requests) {
      for (const request of requests) await lose(anyDoor(), request, SUCCESS);
    },
    async kill(index) {
      doors[index].target = null;
      // No status means that it still ran, and that the signal ended it.
      expect(await servers[index].stop('SIGKILL')).toBeNull();
      await open(index);
    },
    complaints: () =>
      reckon(crowd, {
        server: clients[0],
        stop: () => Promise.all(servers.map((server) => server.stop())),
        database,
      }),
  };
}

async function survive({ crowd, complaints }, faults) {
  const kinds = Object.keys(faults);
  const end = Date.now() + SECONDS * 1000;
  let done = 0;
  for (; (done < kinds.length || Date.now() < end) && crowd.surprises.length === 0; done++) {
    await crowd.playOn();
    await sleep(randomInt(50));
    await faults[kinds[done % kinds.length]]();
  }
  await crowd.playOn();
  await crowd.playEverything();
  expect(await complaints()).toEqual([]);

  const replays = crowd.gamblers.reduce((sum, gambler) => sum + gambler.replays, 0);
  expect(replays).toBeGreaterThan(0);
  if (!process.env.FAULT_SECONDS) return;
  const told = crowd.told();
  console.log(
    `${done} faults, ${told.length} acknowledged requests, ${told.filter(isRefill).length} of them refills, ${replays} answered from their key`,
  );
}

describeOnPostgres('on PostgreSQL', () => {
  test(
    'two servers keep every acknowledged action exactly once',
    async () => {
      const postgres = await own(startPostgres());
      const database = { DATABASE_URL: postgres.url };
      const wire = await proxyTo(postgres.url);
      const casino = await startCasino(database, { servers: 2, link: through(wire, database) });
      await survive(casino, {
        'answers are lost': () => casino.loseAnswers(OPENING, PULL, DRAW, REFILL),
        'one server is killed': () => casino.kill(0),
        'actions commit, and the server never hears': () => casino.lose(wire, /"wagered"/),
        'PostgreSQL crashes': async () => {
          wire.target = null;
          await postgres.crash();
          postgres.start();
          wire.target = postgres.port;
        },
        'clients are cut off': casino.cutClients,
        'a transaction commits, and the server never hears': () => casino.lose(wire, /COMMIT/),
        'the other server is killed': () => casino.kill(1),
        'servers are cut off': wire.cutAll,
      });
    },
    TIME_LIMIT_MS,
  );
});

describe('on the embedded database', () => {
  test(
    'a server keeps every acknowledged action exactly once',
    async () => {
      const casino = await startCasino(await newDatabase('embedded'), { servers: 1 });
      await survive(casino, {
        'answers are lost': () => casino.loseAnswers(OPENING, PULL, DRAW, REFILL),
        'clients are cut off': casino.cutClients,
        'the server is killed': () => casino.kill(0),
      });
    },
    TIME_LIMIT_MS,
  );
});

describeOnPostgres('the fault test itself catches', () => {
  test('clients that retry without keys', async () => {
    const casino = await startCasino(await newDatabase('postgres'), {
      servers: 1,
      usesKeys: false,
    });
    await casino.loseAnswers(OPENING, REFILL, PULL);
    const complaints = (await casino.complaints()).join('\n');
    expect(complaints).toMatch(/^the actions of \/v1\/slots/m);
    expect(complaints).toMatch(/^the refills of/m);
    expect(complaints).toMatch(/^the audit/m);
  });

  test('a database that forgets a game session, a key or a cent', async () => {
    const database = await newDatabase('postgres');
    const { crowd, complaints } = await startCasino(database, { servers: 1 });
    await crowd.playOn();
    await crowd.leave();
    const [first, second] = crowd.gamblers.map(({ acknowledged }) => acknowledged[0]);
    await sql(
      database.DATABASE_URL,
      `DELETE FROM game_sessions WHERE id = '${first.answer.id.slice(4)}';
       DELETE FROM idempotency_keys WHERE key = '${second.request.key}';
       UPDATE players SET balance = balance + 1`,
    );
    expect(await complaints()).toEqual(
      expect.arrayContaining([
        `/v1/slots/sessions/${first.answer.id} is lost`,
        expect.stringMatching(/^a repeat of \/v1\/races\/sessions:/),
        expect.stringMatching(/^the balance of/),
        expect.stringMatching(/^the audit.*the balance is/),
      ]),
    );
  });
});
