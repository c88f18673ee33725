import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_ON_FIRST, fate, ok } from '../support/client';
import { describeOnPostgres, newDatabase, newFolder } from '../support/databases';
import { freePort, sql } from '../support/postgres.cjs';
import { startServer } from '../support/server';
import { dial, hold, lockWaiters, own, proxyTo, serve, setDefault, trifecta, until } from './rig';

const isListening = (server) => server.get('/health/live').then(Boolean, () => false);

/** Leaves every game in mid-play. Gives a function that checks another server for all of it. */
async function leaveGames(server) {
  const player = await server.register();
  const [slots, races, poker] = await Promise.all([
    server.open('slots', { seed: 42 }),
    player.open('races'),
    player.open('poker'),
  ]);
  const key = randomUUID();
  const pulled = await slots.play('pull', { wager: 5 }, { key });
  await races.play('bet', { horse: 'White', wager: 3 });
  await poker.play('deal');
  await poker.play('bet', ALL_ON_FIRST);

  const paths = [slots.path, races.path, poker.path, '/v1/players/me', '/v1/players/me/ledger'];
  const read = (client) =>
    Promise.all(paths.map(async (path) => ok(await client.get(path, { token: player.token }))));
  const before = await read(server);
  return async (next) => {
    expect(await read(next)).toEqual(before);
    expect(await next.at('slots', slots.id).play('pull', { wager: 5 }, { key })).toEqual(pulled);
  };
}

test('SIGTERM to npm reaches the server that it started', async () => {
  const npm = await own(startServer({ LOG_LEVEL: 'info' }, ['npm', 'start']));
  expect(await npm.stop('SIGTERM')).toBe(0);
  expect(npm.output()).toContain('"msg":"stopping"');
});

test('a full disk under the log stops neither play nor a stop', async () => {
  const toFullDisk = ['sh', '-c', 'exec "$@" >/dev/full', 'sh'];
  const server = await serve({ LOG_LEVEL: 'info' }, toFullDisk);
  expect((await (await server.open('slots')).play('pull', { wager: 1 })).version).toBe(1);
  expect(await server.stop()).toBe(0);
});

describe('the embedded database', () => {
  test('belongs to one process at a time, and loses nothing when that one ends', async () => {
    const database = await newDatabase('embedded');
    const starts = await Promise.allSettled([serve(database), serve(database)]);
    const [first, ...others] = starts.flatMap(({ value }) => value ?? []);
    expect(others).toEqual([]);
    expect(starts.find(({ reason }) => reason).reason.message).toMatch(
      /ended with 1:\n.*DATA_DIR .* is locked/,
    );
    const findGames = await leaveGames(first);
    expect(await trifecta(['export'], database)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('is locked'),
    });

    await first.stop('SIGKILL');
    const second = await serve(database);
    await findGames(second);
    expect(await second.stop('SIGINT')).toBe(0);
    await findGames(await serve(database));
  });

  test('starts afresh after a first start that was killed', async () => {
    const DATA_DIR = newFolder();
    const draft = join(DATA_DIR, 'pglite.new');
    const killed = trifecta(['serve'], { DATA_DIR });
    await until('files are being made', () => existsSync(join(draft, 'base')), 2);
    killed.child.kill('SIGKILL');
    expect((await killed).stderr).not.toContain('listening');

    const server = await serve({ DATA_DIR });
    expect((await (await server.open('slots')).play('pull', { wager: 1 })).version).toBe(1);
    expect(readdirSync(DATA_DIR).sort()).toEqual(['lock', 'pglite']);
  });
});

describeOnPostgres('on PostgreSQL', () => {
  test('servers that start together on an empty database migrate it once', async () => {
    const database = await newDatabase('postgres');
    await setDefault(database, 'default_transaction_isolation', 'repeatable read');
    // Holding back the creation of tables makes all of them meet at the migration.
    const release = await hold(database, 'LOCK TABLE pg_class IN SHARE MODE');
    const starting = Promise.all([serve(database), serve(database), serve(database)]);
    await until('all three wait', async () => (await lockWaiters(database)) === 3);
    await release();

    const [first, ...others] = await starting;
    const findGames = await leaveGames(first);
    for (const other of others) await findGames(other);
    const migrations = await sql(database.DATABASE_URL, 'SELECT name FROM migrations');
    expect(new Set(migrations.map(({ name }) => name)).size).toBe(migrations.length);
  });

  test('SIGTERM takes no new connection, and finishes the requests in flight', async () => {
    const database = await newDatabase('postgres');
    const server = await serve({ ...database, LOG_LEVEL: 'info' });
    const table = await server.open('slots');
    const idle = await dial(server.url, 'GET /health/live HTTP/1.1\r\nHost: test\r\n\r\n');
    const uploading = await dial(
      server.url,
      `POST ${table.path}/pulls HTTP/1.1\r\nHost: test\r\nContent-Length: 11\r\nExpect: 100-continue\r\n\r\n`,
    );
    await until('both are heard', () => idle.heard() && uploading.heard());
    const release = await hold(database, 'LOCK TABLE actions');
    const storing = table.attempt('pull', { wager: 1 });
    await until('the pull waits', async () => (await lockWaiters(database)) === 1);

    const stopped = server.stop();
    await until('the port is closed', async () => !(await isListening(server)));
    await release();
    expect(fate(await storing)).toBe(200);
    uploading.socket.write('{"wager":2}');
    expect(await uploading.answer).toMatch(/HTTP\/1.1 200 .*"version":2/s);
    expect(await stopped).toBe(0);
    expect(await sql(database.DATABASE_URL, 'SELECT FROM actions')).toHaveLength(2);
    expect(server.output().match(/"route":"[^"]*pulls","status":200/g)).toHaveLength(2);
  });

  test('SIGTERM ends a start that waits for another migration', async () => {
    const database = await newDatabase('postgres');
    await hold(database, 'LOCK TABLE pg_class IN SHARE MODE');
    const starting = trifecta(['serve'], database);
    await until('it waits', async () => (await lockWaiters(database)) === 1);
    starting.child.kill('SIGTERM');
    await until('it ends', () => starting.child.exitCode ?? starting.child.signalCode);
    expect((await starting).stderr).not.toContain('listening');
  });
});

describe('a start that cannot work says why, without a stack trace', () => {
  async function failure(env, status) {
    const result = await trifecta(['serve'], env);
    expect(result).toMatchObject({ status, stdout: '' });
    expect(result.stderr).not.toMatch(/^\s+at /m);
    return result.stderr;
  }

  test('wrong settings', async () => {
    const wrong = {
      PORT: '70000',
      RATE_LIMIT: 'lots',
      DATABASE_URL: 'mysql://u:hunter2@127.0.0.1',
    };
    const message = await failure(wrong, 2);
    for (const name of Object.keys(wrong)) expect(message).toContain(name);
    expect(message).not.toContain('hunter2');
  });

  test.each([
    'postgres://ann:hunter2@127.0.0.1:PORT/casino',
    'postgres://ann:hunter2@hunter2@127.0.0.1:PORT/casino',
    'postgres://127.0.0.1:PORT/casino?user=ann&password=hunter2@hunter2',
  ])('nothing at %s', async (url) => {
    const port = await freePort();
    const message = await failure({ DATABASE_URL: url.replace('PORT', port) }, 1);
    expect(message).toMatch(
      `PostgreSQL at 127.0.0.1:${port}/casino (DATABASE_URL): connect ECONNREFUSED`,
    );
    expect(message).not.toContain('hunter2');
  });

  test('a database that never answers', async () => {
    const silent = await proxyTo(`tcp://127.0.0.1:${await freePort()}`);
    silent.swallowAll();
    const DATABASE_URL = `postgres://127.0.0.1:${silent.port}/casino`;
    expect(await failure({ DATABASE_URL }, 1)).toMatch(/Cannot connect to .*timeout/);
  });
});
