// A throwaway PostgreSQL for tests and benchmarks, from the programs that the machine has.
const { execFileSync, spawnSync } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const { createServer } = require('node:net');
const { tmpdir } = require('node:os');
const { delimiter, join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { Client } = require('pg');

const DEBIAN = '/usr/lib/postgresql';

/** The folder of `initdb`, `pg_ctl` and `pgbench`, if there is one. */
function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  return folders.find((folder) =>
    ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
}

/** PostgreSQL and PgBouncer refuse to run as root. Gives options for `spawn`. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

async function sql(url, text, parameters) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(text, parameters)).rows;
  } finally {
    await client.end();
  }
}

/** Makes an empty database on the server at `url`, and gives its URL. */
async function createDatabase(url, options = '') {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await sql(url, `CREATE DATABASE ${name} ${options}`);
  return url.replace(/[^/]*$/, name);
}

/** `settings` are PostgreSQL's own, such as `{ fsync: 'off' }`. */
async function startPostgres(settings = {}, place = tmpdir()) {
  const bin = findPostgres();
  const user = unprivileged();
  const folder = mkdtempSync(join(place, 'trifecta-postgres-'));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) => {
    const result = spawnSync(join(bin, program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
    });
    if (result.status !== 0) throw new Error(`${program} failed: ${result.error ?? result.stderr}`);
  };

  const port = await freePort();
  const options = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: folder,
    ...settings,
  });
  const start = () =>
    run(
      'pg_ctl',
      'start',
      '-w',
      '-l',
      'log',
      '-o',
      options.map((option) => `-c ${option.join('=')}`).join(' '),
    );
  const pidFile = join(folder, 'data', 'postmaster.pid');
  /** Stops in the middle of its work, without a checkpoint, so the next start recovers from the log. */
  const crash = async () => {
    process.kill(parseInt(readFileSync(pidFile, 'utf8')), 'SIGQUIT');
    while (existsSync(pidFile)) await sleep(10);
  };

  run(
    'initdb',
    '--no-sync',
    '--auth=trust',
    '--username=postgres',
    '--encoding=UTF8',
    '--locale=C',
  );
  start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    port,
    bin,
    start,
    crash,
    addFile(name, contents) {
      writeFileSync(join(folder, 'data', name), contents, { mode: 0o600 });
      if (user.uid) chownSync(join(folder, 'data', name), user.uid, user.gid);
    },
    stop() {
      if (existsSync(pidFile)) run('pg_ctl', 'stop', '-w', '-m', 'immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

module.exports = { createDatabase, findPostgres, freePort, sql, startPostgres, unprivileged };
