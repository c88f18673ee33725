import { describeOnPostgres, newDatabase } from '../support/databases';
import { sql, startPostgres } from '../support/postgres.cjs';
import { startCasino, survive, TIME_LIMIT_MS } from './faults/casino';
import { own, proxyTo, through } from './rig';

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
