import { randomUUID } from 'node:crypto';
import { openDatabase } from '../../src/storage/open';
import { readSettings } from '../../src/platform/settings';
import { fate, PASSWORD } from '../support/client';
import { describeOnPostgres, newDatabase } from '../support/databases';
import { sql } from '../support/postgres.cjs';
import { atEnd, hold, lockWaiters, proxyTo, serve, through, trifecta, until } from './rig';

async function startBehindProxy() {
  const database = await newDatabase('postgres');
  const wire = await proxyTo(database.DATABASE_URL);
  const server = await serve(through(wire, database));
  const player = await server.register();
  const tables = [await server.open('slots'), await player.open('slots')];
  return { database, wire, server, player, tables };
}

/** One request down each path to the database. None of them would end if a wait had no limit. */
function askEverything({ server, player, tables }) {
  return Promise.all([
    ...[...tables, ...tables].map((table) => table.attempt('pull', { wager: 1 })),
    server.get(tables[0].path),
    server.post('/v1/races/sessions'),
    server.post('/v1/players', { name: 'newcomer', password: PASSWORD }),
    server.post('/v1/tokens', { name: player.name, password: PASSWORD }),
    server.get('/v1/leaderboards/overall'),
    player.get('/v1/players/me/ledger'),
    player.post('/v1/players/me/refill'),
  ]).then((responses) => new Set(responses.map(fate)));
}

const probe = async (server, name) => fate(await server.get(`/health/${name}`));

/** Sends a pull again and again with one key, as a client should. */
async function insistOnPull(table, key = randomUUID()) {
  await until(
    'a pull is accepted',
    async () => (await table.attempt('pull', { wager: 1 }, { key })).status === 200,
  );
  return (await table.read()).version;
}

describeOnPostgres('while PostgreSQL', () => {
  const OUTAGES = {
    'hangs up'(wire) {
      const { target } = wire;
      wire.target = null;
      wire.cutAll();
      return () => (wire.target = target);
    },
    'is silent'(wire) {
      wire.swallowAll();
      return wire.restore;
    },
  };

  test.each(Object.keys(OUTAGES))('%s, requests get 503 until it is back', async (outage) => {
    const scene = await startBehindProxy();
    const { server, tables } = scene;
    const end = OUTAGES[outage](scene.wire);
    const asked = askEverything(scene);
    expect(await probe(server, 'live')).toBe(200);
    expect(fate(await server.get('/v1/slots/rules'))).toBe(200);
    expect(fate(await server.get('/metrics'))).toBe(200);
    expect(await probe(server, 'ready')).toBe('unavailable');
    expect(await asked).toEqual(new Set(['unavailable']));
    expect(await probe(server, 'live')).toBe(200);

    end();
    await until('it is ready', async () => (await probe(server, 'ready')) === 200);
    for (const table of tables) expect(await insistOnPull(table)).toBe(1);
    await until('the outage is logged', () => server.output().includes('database unavailable'));

    // The pool now holds connections that nobody will ever close from the other end.
    OUTAGES[outage](scene.wire);
    expect(await server.stop()).toBe(0);
  });
});

describeOnPostgres('a lock that someone else holds', () => {
  test('on a row fails the requests that need the row, and no others', async () => {
    const { database, server, player, tables } = await startBehindProxy();
    const release = await hold(
      database,
      `SELECT FROM players FOR UPDATE; SELECT FROM game_sessions WHERE player_id IS NULL FOR UPDATE`,
    );
    const key = randomUUID();
    const blocked = Promise.all([
      ...tables.map((table) => table.attempt('pull', { wager: 1 }, { key })),
      player.post('/v1/poker/sessions', { mode: 'ranked' }),
    ]);
    const bystander = await (await server.register()).open('slots');
    expect((await bystander.play('pull', { wager: 1 })).version).toBe(1);
    expect((await tables[0].read()).version).toBe(0);
    expect((await blocked).map(fate)).toEqual(Array(3).fill('unavailable'));

    await release();
    for (const table of tables) expect(await insistOnPull(table, key)).toBe(1);
  });

  test('on a table gives 503, and leaves no statement waiting in PostgreSQL', async () => {
    const { database, server, tables } = await startBehindProxy();
    const release = await hold(database, 'LOCK TABLE actions, standings');
    const key = randomUUID();
    const blocked = await Promise.all([
      tables[0].attempt('pull', { wager: 1 }, { key }),
      server.get('/v1/leaderboards/overall'),
    ]);
    expect(blocked.map(fate)).toEqual(['unavailable', 'unavailable']);
    // Each would keep a connection, until PostgreSQL had none left.
    await until('nothing waits', async () => (await lockWaiters(database)) === 0);

    await release();
    expect(await insistOnPull(tables[0], key)).toBe(1);
  });
});

describeOnPostgres('a server that vanishes in the middle of a transaction', () => {
  test('leaves no lock behind', async () => {
    const { database, wire, player } = await startBehindProxy();
    const release = await hold(database, 'SELECT FROM players FOR UPDATE');
    const refill = player.post('/v1/players/me/refill');
    await until('the refill waits', async () => (await lockWaiters(database)) === 1);
    wire.swallowAll();
    await release();

    await sql(database.DATABASE_URL, `SET lock_timeout = '60s'; SELECT FROM players FOR UPDATE`);
    expect(fate(await refill)).toBe('unavailable');
    expect((await trifecta(['audit'], database)).status).toBe(0);
  });
});

describeOnPostgres('a statement that outruns its limit', () => {
  test('is cancelled, over TCP and over a Unix socket', async () => {
    const { DATABASE_URL } = await newDatabase('postgres');
    const [{ folder }] = await sql(
      DATABASE_URL,
      `SELECT current_setting('unix_socket_directories') AS folder`,
    );
    const asleep = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'`;
    for (const url of [DATABASE_URL, `${DATABASE_URL}?host=${folder}`]) {
      const database = await openDatabase(readSettings({ DATABASE_URL: url }));
      atEnd(() => database.close());
      const sleeping = database.use((manager) => manager.query('SELECT pg_sleep(600)'), 500);
      await expect(sleeping).rejects.toMatchObject({ code: 'unavailable' });
      await until('it has ended', async () => (await database.query(asleep)).length === 0);
    }
  });
});
