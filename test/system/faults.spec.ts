import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeOnPostgres, newDatabase } from '../support/databases';
import { sql, startPostgres } from '../support/postgres.cjs';
import { startDeployment, startServers, survive, TIME_LIMIT_MS } from './faults/deployment';
import { startRoom } from './faults/room';
import { hold, own, proxyTo, through, trifecta, until } from './rig';

const OPENING = /^POST \S+\/sessions /;
const PULL = /^POST \S+\/pulls /;
const DRAW = /^POST \S+\/(start|deal) /;
const REFILL = /^POST \S+\/refill /;

describeOnPostgres('on PostgreSQL', () => {
  test(
    'two servers keep every acknowledged action exactly once',
    async () => {
      const postgres = await own(startPostgres());
      const database = { DATABASE_URL: postgres.url };
      const wire = await proxyTo(postgres.url);
      const deployment = await startDeployment(database, {
        servers: 2,
        link: through(wire, database),
      });
      await survive(deployment, {
        'answers are lost': () => deployment.loseAnswers(OPENING, PULL, DRAW, REFILL),
        'one server is killed': () => deployment.kill(0),
        'actions commit, and the server never hears': () => deployment.lose(wire, /"wagered"/),
        'PostgreSQL crashes': async () => {
          wire.target = null;
          await postgres.crash();
          postgres.start();
          wire.target = postgres.port;
        },
        'clients are cut off': deployment.cutClients,
        'a transaction commits, and the server never hears': () => deployment.lose(wire, /COMMIT/),
        'the other server is killed': () => deployment.kill(1),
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
      const deployment = await startDeployment(await newDatabase('embedded'), { servers: 1 });
      await survive(deployment, {
        'answers are lost': () => deployment.loseAnswers(OPENING, PULL, DRAW, REFILL),
        'clients are cut off': deployment.cutClients,
        'the server is killed': () => deployment.kill(0),
      });
    },
    TIME_LIMIT_MS,
  );
});

describe('a contest whose servers are killed in the middle of advances', () => {
  const ROUNDS = process.env.FAULT_SECONDS ? 40 : 2;

  /** `strike` asks for the advance from a step, and kills the server that was asked. */
  async function playThrough(database, count, strike) {
    const servers = await startServers(database, count);
    const room = await startRoom(servers.clients, { rounds: ROUNDS });
    for (let step = 1; step <= ROUNDS; step++) {
      await room.allHaveBet();
      await strike(room, servers, step);
      await room.reaches(step + 1);
    }
    expect(await room.reckon()).toBeGreaterThan(ROUNDS);
    await servers.stop();
    expect([(await trifecta(['audit'], database)).status, servers.errors()]).toEqual([0, []]);
  }

  async function atAnyMoment(room, { clients, kill }, step) {
    const index = step % clients.length;
    void room.askToAdvance(clients[index], step);
    await sleep(randomInt(40));
    await kill(index);
    // If the step had not closed yet, the organiser presses again.
    await room.advance(step);
  }

  describeOnPostgres('on PostgreSQL', () => {
    test(
      'pays everyone once, takes no late bet, and every record verifies',
      async () => {
        const database = await newDatabase('postgres');
        const racesRun = async () =>
          sql(database.DATABASE_URL, 'SELECT DISTINCT rounds FROM game_sessions');
        await playThrough(database, 2, async (room, servers, step) => {
          if (step % 2 === 0) return atAnyMoment(room, servers, step);
          // One entrant's row is held, so the server dies with some paid and some not. Nobody asks again.
          const release = await hold(
            database,
            `SELECT FROM game_sessions WHERE id = '${room.entrants[0].id.slice(4)}' FOR UPDATE`,
          );
          void room.askToAdvance(servers.clients[0], step);
          await until('some are paid', async () => (await racesRun()).length === 2);
          await servers.kill(0);
          await release();
        });
      },
      TIME_LIMIT_MS,
    );
  });

  test(
    'does so on the embedded database',
    async () => playThrough(await newDatabase('embedded'), 1, atAnyMoment),
    TIME_LIMIT_MS,
  );
});

describeOnPostgres('the fault test itself catches', () => {
  test('clients that retry without keys', async () => {
    const deployment = await startDeployment(await newDatabase('postgres'), {
      servers: 1,
      usesKeys: false,
    });
    await deployment.loseAnswers(OPENING, REFILL, PULL);
    const complaints = (await deployment.complaints()).join('\n');
    expect(complaints).toMatch(/^the actions of \/v1\/slots/m);
    expect(complaints).toMatch(/^the refills of/m);
    expect(complaints).toMatch(/^the audit/m);
  });

  test('a database that forgets a game session, a key or a cent', async () => {
    const database = await newDatabase('postgres');
    const { crowd, complaints } = await startDeployment(database, { servers: 1 });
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
