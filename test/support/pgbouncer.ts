import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort, unprivileged } from './postgres.cjs';

export const PGBOUNCER = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

/**
 * PgBouncer in transaction mode. Each transaction gets the next of a few connections, wiped after
 * the last one, so whatever relies on a connection's state fails every time.
 */
export async function startPgBouncer(postgresPort) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'trifecta-pgbouncer-'));
  chmodSync(folder, 0o755);
  const settings = `[databases]
* = host=127.0.0.1 port=${postgresPort} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
server_reset_query_always = 1
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  chmodSync(join(folder, 'pgbouncer.ini'), 0o644);

  const child = spawn(PGBOUNCER, ['pgbouncer.ini'], { ...unprivileged(), cwd: folder });
  const exited = once(child, 'close').then(() => rmSync(folder, { recursive: true }));
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (log += chunk).includes('process up') && resolve(null));
    void exited.then(() => reject(new Error(`PgBouncer ended:\n${log}`)));
  });
  return {
    port,
    stop() {
      child.kill('SIGKILL');
      return exited;
    },
  };
}
