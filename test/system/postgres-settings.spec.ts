// A PostgreSQL that is not set up as ours are.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '../../src/platform/settings';
import { openDatabase } from '../../src/storage/open';
import { startApi } from '../support/api';
import { fate, ok, PASSWORD } from '../support/client';
import { describeOnPostgres, newDatabase, newFolder } from '../support/databases';
import { freePort, sql, startPostgres } from '../support/postgres.cjs';
import { soon } from '../support/processes';
import { atEnd, hold, lockWaiters, own, setDefault, until } from './rig';

async function open(env) {
  const database = await openDatabase(readSettings(env));
  atEnd(() => database.close());
  return database;
}

describeOnPostgres('on PostgreSQL', () => {
  test('dates are read whatever the default style', async () => {
    const env = await newDatabase('postgres');
    await setDefault(env, 'DateStyle', 'SQL, DMY');
    const api = await own(startApi(env));
    const player = await api.register();
    ok(await api.post('/v1/tokens', { name: player.name, password: PASSWORD }), 201);
    const table = await player.open('slots');
    await table.play('pull', { wager: 1 });
    expect((await table.read()).createdAt).toBe(table.opened.createdAt);
    expect(await api.audit()).toEqual([]);
  });

  test('a prepared statement is planned again as its table grows', async () => {
    const database = await open(await newDatabase('postgres'));
    await database.query(
      'CREATE TABLE growing (n int PRIMARY KEY) WITH (autovacuum_enabled = off)',
    );
    await database.query('VACUUM growing');
    const plan = async () => {
      await database.queryPrepared('SELECT n FROM growing WHERE n = $1', [1]);
      return JSON.stringify(await database.query('EXPLAIN EXECUTE statement_0(1)'));
    };
    // PostgreSQL keeps a plan from the sixth use on.
    for (let use = 0; use < 6; use++) await plan();
    expect(await plan()).toMatch(/Seq Scan.*\$1/);
    await database.query('INSERT INTO growing SELECT generate_series(1, 10000)');
    await soon(async () => expect(await plan()).toContain('Index'));
  });

  test('a statement that meets a newer row reads it, whatever the default isolation', async () => {
    const env = await newDatabase('postgres');
    await setDefault(env, 'default_transaction_isolation', 'serializable');
    const database = await open(env);
    const ADD = 'UPDATE counter SET n = n + 1 RETURNING n';
    await database.query('CREATE TABLE counter AS SELECT 0 AS n');
    const release = await hold(env, ADD);
    const adding = Promise.all([
      database.query(ADD),
      database.transaction((manager) => manager.query(ADD)),
    ]);
    await until('both wait', async () => (await lockWaiters(env)) === 2);
    await release('COMMIT');
    await adding;
    expect(await database.query('SELECT n FROM counter')).toEqual([{ n: 3 }]);
  });

  test("PostgreSQL 17's transaction timeout is a 503", async () => {
    const database = await open(await newDatabase('postgres'));
    const timingOut = database.query(`DO $$ BEGIN RAISE SQLSTATE '25P04'; END $$`);
    await expect(timingOut).rejects.toMatchObject({ code: 'unavailable' });
  });

  test('so is a connection that breaks between two statements', async () => {
    const env = await newDatabase('postgres');
    const breaking = (await open(env)).transaction(async (manager) => {
      const [{ pid }] = await manager.query('SELECT pg_backend_pid() AS pid');
      await sql(env.DATABASE_URL, 'SELECT pg_terminate_backend($1)', [pid]);
      await until('it is noticed', () => manager.queryRunner.isReleased);
      await manager.query('SELECT 1');
    });
    await expect(breaking).rejects.toMatchObject({ code: 'unavailable' });
  });

  test('a server leaves a node that takes no writes, and is not ready until it has', async () => {
    const env = await newDatabase('postgres');
    const api = await own(startApi({ ...env, DATABASE_POOL_SIZE: '1' }));
    const table = await api.open('slots');
    // As after a switch of primary: the open connection is read-only, and a new one would not be.
    const demote = () => api.sql('SET default_transaction_read_only = on');
    for (const ask of [() => table.attempt('pull', { wager: 1 }), () => api.get('/health/ready')]) {
      // One of the server's own timed writes may meet that connection first, and leave it.
      await soon(async () => {
        await demote();
        expect(fate(await ask())).toBe('unavailable');
      });
      expect(fate(await ask())).toBe(200);
    }
  });

  test('a standby, which cannot read an unlogged table, is a node that takes no writes', async () => {
    const postgres = await own(startPostgres({ fsync: 'off' }));
    const env = { DATABASE_URL: postgres.url };
    await (await startApi(env)).stop();
    await postgres.crash();
    postgres.addFile('standby.signal', '');
    postgres.start();
    await expect((await open(env)).query('SELECT FROM servers')).rejects.toMatchObject({
      code: 'unavailable',
      message: expect.stringContaining('not taking writes'),
    });
  });

  test('a commit that no synchronous standby has taken is not answered', async () => {
    const postgres = await own(startPostgres({ fsync: 'off' }));
    const database = await open({ DATABASE_URL: postgres.url });
    await reconfigure(postgres, 'synchronous_standby_names', 'absent');
    const commit = () =>
      database.use((manager) => manager.query('UPDATE migrations SET id = id'), 300);
    let refusal;
    // The setting reaches every process a moment after it shows.
    await until(
      'a commit waits',
      async () =>
        (refusal = await commit().then(
          () => null,
          (error) => error,
        )),
    );
    expect(refusal.code).toBe('unavailable');
  });

  test('a certificate that nobody vouches for is refused with two cures, which work', async () => {
    const postgres = await own(startPostgres({ fsync: 'off' }));
    const [key, certificate] = ['key', 'crt'].map((name) => join(newFolder(), name));
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
    postgres.addFile('server.key', readFileSync(key));
    postgres.addFile('server.crt', readFileSync(certificate));
    await reconfigure(postgres, 'ssl', 'on');

    const url = postgres.url.replace('127.0.0.1', 'localhost');
    const connect = (query) => open({ DATABASE_URL: `${url}?${query}` });
    await expect(connect('sslmode=require')).rejects.toThrow(
      /self.signed.*sslrootcert=FILE.*sslmode=no-verify/,
    );
    for (const cure of [`sslmode=require&sslrootcert=${certificate}`, 'sslmode=no-verify']) {
      const database = await connect(cure);
      const encrypted = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';
      expect(await database.query(encrypted)).toEqual([{ ssl: true }]);
    }
  });
});

test('a bare % in the password is named, and the password is not', async () => {
  const opening = open({
    DATABASE_URL: `postgres://ann:100%hunter@127.0.0.1:${await freePort()}/casino`,
  });
  await expect(opening).rejects.toThrow(/^(?!.*hunter).*Write it as %25/);
});

async function reconfigure({ url }, name, value) {
  await sql(url, `ALTER SYSTEM SET ${name} = '${value}'`);
  await sql(url, 'SELECT pg_reload_conf()');
  await until('it is set', async () => (await sql(url, `SHOW ${name}`))[0][name] === value);
}
