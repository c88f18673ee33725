import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeOnPostgres, newDatabase, newFolder } from '../support/databases';
import { createDatabase, sql } from '../support/postgres.cjs';
import { serve, trifecta } from './rig';

async function expectNothingToExport(env) {
  const backup = join(newFolder(), 'backup');
  writeFileSync(backup, 'the last one');
  for (const args of [['export', backup], ['audit']]) {
    expect(await trifecta(args, env)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('Check DATA_DIR and DATABASE_URL'),
    });
  }
  expect(readFileSync(backup, 'utf8')).toBe('the last one');
}

test('a mistyped folder gives no backup and no audit', () =>
  expectNothingToExport({ DATA_DIR: join(newFolder(), 'typo') }));

describeOnPostgres('on PostgreSQL', () => {
  const encoded = async (encoding) => ({
    DATABASE_URL: await createDatabase(
      process.env.TEST_POSTGRES_URL,
      `ENCODING '${encoding}' LOCALE 'C' TEMPLATE template0`,
    ),
  });

  test('a mistyped database gives no backup and no audit, and is left as it was', async () => {
    const env = await newDatabase('postgres');
    await expectNothingToExport(env);
    const tables = `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`;
    expect(await sql(env.DATABASE_URL, tables)).toEqual([]);
  });

  test("another application's database is refused as such", async () => {
    const env = await newDatabase('postgres');
    await sql(
      env.DATABASE_URL,
      `CREATE TABLE migrations AS SELECT 1 AS id, 1 AS timestamp, 'Shop1' AS name`,
    );
    expect((await trifecta(['serve'], env)).stderr).toMatch(/Another application.*Shop1/);
  });

  test('an encoding that lacks letters is refused', async () => {
    const { status, stderr } = await trifecta(['serve'], await encoded('LATIN1'));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/LATIN1.*UTF8/)]);
  });

  test('SQL_ASCII, which a machine without a locale gives, holds any name', async () => {
    const player = await (await serve(await encoded('SQL_ASCII'))).register('太郎');
    expect((await player.get('/v1/players/me')).body.name).toBe('太郎');
  });
});
