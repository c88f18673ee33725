import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startApi } from '../support/api';
import { clientOf, fate } from '../support/client';
import { listen, organise } from '../support/contests';
import { NGINX, startNginx } from '../support/nginx';
import { describeOnPostgres, newDatabase, newFolder } from '../support/databases';
import { PGBOUNCER, startPgBouncer } from '../support/pgbouncer';
import { startCrowd } from './faults/crowd';
import { reckon } from './faults/reckoning';
import { hold, lockWaiters, own, portOf, serve, setDefault, through, trifecta, until } from './rig';

if (!PGBOUNCER) console.warn('PgBouncer is not installed, so the tests that need it are skipped.');

(PGBOUNCER ? describeOnPostgres : describe.skip)('through PgBouncer in transaction mode', () => {
  async function newPooledDatabase() {
    const direct = await newDatabase('postgres');
    await setDefault(direct, 'DateStyle', 'SQL, DMY');
    await setDefault(direct, 'default_transaction_isolation', 'serializable');
    const pgBouncer = await own(startPgBouncer(portOf(direct.DATABASE_URL)));
    return { direct, pooled: through(pgBouncer, direct) };
  }

  test('play prepares no statement, as it does on a direct connection', async () => {
    const preparedBy = async (env) => {
      const api = await own(startApi({ ...env, DATABASE_POOL_SIZE: '1' }));
      await (await api.open('slots')).play('pull', { wager: 1 });
      return (await api.sql('SELECT FROM pg_prepared_statements')).length;
    };
    const { direct, pooled } = await newPooledDatabase();
    expect([await preparedBy(direct), await preparedBy(pooled)]).toEqual([2, 0]);
  });

  test('two servers migrate and play, and audit, export and import work', async () => {
    const { pooled: database } = await newPooledDatabase();
    const servers = await Promise.all([serve(database), serve(database)]);
    const crowd = await startCrowd(servers);
    await crowd.playEverything();

    const [backup, again] = ['backup', 'again'].map((name) => join(newFolder(), name));
    expect((await trifecta(['export', backup], database)).status).toBe(0);
    const stop = () => Promise.all(servers.map((server) => server.stop()));
    expect(await reckon(crowd, { server: servers[0], stop, database })).toEqual([]);

    // The export was taken in the middle of play, and must still be of one moment.
    const { pooled: copy } = await newPooledDatabase();
    expect((await trifecta(['import', backup], copy)).status).toBe(0);
    const [audited] = await Promise.all([
      trifecta(['audit'], copy),
      trifecta(['export', again], copy),
    ]);
    expect(audited.stdout).toMatch(/^Clean: 2 players/);
    const rowsOf = (file) => readFileSync(file, 'utf8').trim().split('\n').slice(1, -1).sort();
    expect(rowsOf(again)).toEqual(rowsOf(backup));
  });

  (NGINX ? test : test.skip)(
    "a contest's streams and timer work on two servers, behind nginx",
    async () => {
      const { pooled: database } = await newPooledDatabase();
      const servers = await Promise.all([serve(database), serve(database)]);
      const { url } = await own(startNginx(servers.map((server) => server.url)));
      const contest = await organise(await clientOf(() => url).register(), {
        game: 'poker',
        rounds: 1,
        betSeconds: 1,
      });
      const ada = await contest.enter('Ada');
      // nginx gives them to the servers in turn.
      const streams = [await listen(url, contest), await listen(url, contest)];
      for (const stream of streams) await stream.heard({ step: 0, entrants: 1 });
      await contest.advance();
      for (const stream of streams) {
        await stream.ended;
        expect([...new Set(stream.events.map(({ step }) => step))]).toEqual([0, 1, 2, 3, 4]);
      }
      expect((await ada.read()).round.status).toBe('settled');
    },
  );

  test('a statement that waits too long is ended in PostgreSQL too', async () => {
    const { direct, pooled } = await newPooledDatabase();
    const table = await (await serve(pooled)).open('slots');
    const release = await hold(direct, 'LOCK TABLE actions');
    expect(fate(await table.attempt('pull', { wager: 1 }))).toBe('unavailable');
    await until('nothing waits', async () => (await lockWaiters(direct)) === 0);
    await release();
    expect((await table.play('pull', { wager: 1 })).version).toBe(1);
  });
});
