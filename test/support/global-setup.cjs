// Starts one PostgreSQL for the whole run, and makes the folder that holds its embedded databases.
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { findPostgres, startPostgres } = require('./postgres.cjs');

module.exports = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'trifecta-databases-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  process.once('SIGINT', () => process.exit(130));
  process.env.TEST_FOLDER = folder;

  if (!findPostgres()) {
    console.warn('\nPostgreSQL is not installed, so the tests that need it are skipped.');
    return;
  }
  const postgres = await startPostgres({ fsync: 'off', max_connections: 300 });
  process.once('exit', () => postgres.stop());
  process.env.TEST_POSTGRES_URL = postgres.url;
};
