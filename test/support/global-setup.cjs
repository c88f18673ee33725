// Starts one PostgreSQL for the whole run, and makes the folders that its tests write in.
const { existsSync, mkdtempSync, rmSync, statfsSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { findPostgres, startPostgres } = require('./postgres.cjs');

const MEMORY = '/dev/shm';
const ROOM_NEEDED = 4 * 2 ** 30;

/** A database is hundreds of files, and a disk takes seconds to sync them and to remove them. */
function placeForDatabases() {
  if (!existsSync(MEMORY)) return tmpdir();
  const { bavail, bsize } = statfsSync(MEMORY);
  return bavail * bsize > ROOM_NEEDED ? MEMORY : tmpdir();
}

function temporaryFolder(place) {
  const folder = mkdtempSync(join(place, 'trifecta-tests-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

module.exports = async () => {
  const place = placeForDatabases();
  process.once('SIGINT', () => process.exit(130));
  process.env.TEST_FOLDER = temporaryFolder(tmpdir());
  process.env.TEST_DATA_FOLDER = temporaryFolder(place);

  if (!findPostgres()) {
    console.warn('\nPostgreSQL is not installed, so the tests that need it are skipped.');
    return;
  }
  const postgres = await startPostgres({ fsync: 'off', max_connections: 300 }, place);
  process.once('exit', () => postgres.stop());
  process.env.TEST_POSTGRES_URL = postgres.url;
};
