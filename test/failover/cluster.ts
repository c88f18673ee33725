// The three nodes of deploy/patroni on one machine. Only their addresses, folders and passwords differ.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  chownSync,
  cpSync,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { createDatabase, findPostgres, freePort, sql, unprivileged } from '../support/postgres.cjs';
import { atEnd, until } from '../system/rig';

const DEPLOY = join(__dirname, '../../deploy/patroni');
const PATH = `${process.env.PATH}:/usr/sbin`;
const PASSWORD = randomUUID();
const ARGUMENTS = { etcd: [], patroni: ['patroni.yml'], haproxy: ['-f', 'haproxy.cfg'] };

function newHome() {
  const home = mkdtempSync(join(tmpdir(), 'trifecta-node-'));
  const { uid, gid } = unprivileged();
  if (uid) chownSync(home, uid, gid);
  cpSync(DEPLOY, home, { recursive: true });
  atEnd(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return home;
}

/** Starts a program, and gives the function that kills it. */
function run(program, { home, env }) {
  const log = openSync(join(home, 'log'), 'a');
  const options = { ...unprivileged(), cwd: home, env, stdio: ['ignore', log, log] };
  const child = spawn(program, ARGUMENTS[program], options);
  const ended = once(child, 'close');
  return () => (child.kill('SIGKILL'), ended);
}

function environment(nodes, { name, home, ports }, primaryPort) {
  const at = (port) => `127.0.0.1:${port}`;
  const each = (describe) => nodes.map(describe).join(',');
  return {
    ...parseEnv(readFileSync(join(DEPLOY, 'node.env'), 'utf8')),
    PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    ETCD_NAME: name,
    ETCD_LISTEN_PEER_URLS: `http://${at(ports.peer)}`,
    ETCD_INITIAL_ADVERTISE_PEER_URLS: `http://${at(ports.peer)}`,
    ETCD_LISTEN_CLIENT_URLS: `http://${at(ports.etcd)}`,
    ETCD_ADVERTISE_CLIENT_URLS: `http://${at(ports.etcd)}`,
    ETCD_INITIAL_CLUSTER: each((node) => `${node.name}=http://${at(node.ports.peer)}`),
    ETCD_DATA_DIR: join(home, 'etcd'),
    PATRONI_NAME: name,
    PATRONI_RESTAPI_LISTEN: at(ports.api),
    PATRONI_RESTAPI_CONNECT_ADDRESS: at(ports.api),
    PATRONI_POSTGRESQL_LISTEN: at(ports.postgres),
    PATRONI_POSTGRESQL_CONNECT_ADDRESS: at(ports.postgres),
    PATRONI_ETCD3_HOSTS: each((node) => at(node.ports.etcd)),
    PATRONI_POSTGRESQL_DATA_DIR: join(home, 'data'),
    PATRONI_POSTGRESQL_BIN_DIR: findPostgres(),
    PATRONI_SUPERUSER_PASSWORD: PASSWORD,
    PATRONI_REPLICATION_PASSWORD: PASSWORD,
    PATRONI_RESTAPI_PASSWORD: PASSWORD,
    PRIMARY_LISTEN: at(primaryPort),
    ...Object.fromEntries(
      nodes.flatMap((node) => [
        [`${node.name.toUpperCase()}_POSTGRES`, at(node.ports.postgres)],
        [`${node.name.toUpperCase()}_API_PORT`, node.ports.api],
      ]),
    ),
  };
}

class Node {
  readonly home = newHome();
  env;
  private running = [];

  constructor(
    readonly name,
    readonly ports,
  ) {}

  start() {
    this.running = [run('etcd', this), run('patroni', this)];
  }

  /** As a power cut would, but for the kernel's cache. */
  async kill() {
    const ending = this.running.splice(0).map((kill) => kill());
    this.killPostgres();
    await Promise.all(ending);
  }

  /** The server and all its children at once. */
  killPostgres() {
    const pidFile = join(this.home, 'data', 'postmaster.pid');
    const pid = existsSync(pidFile) && parseInt(readFileSync(pidFile, 'utf8'));
    // The file outlives a killed server, whose number another process may since have got.
    if (!pid || !existsSync(`/proc/${pid}/cwd/postmaster.pid`)) return;
    if (realpathSync(`/proc/${pid}/cwd/postmaster.pid`) !== realpathSync(pidFile)) return;
    // While it is stopped, it neither starts a child nor collects one.
    process.kill(pid, 'SIGSTOP');
    const { stdout } = spawnSync('ps', ['--ppid', pid, '-o', 'pid='], { encoding: 'utf8' });
    for (const each of [...(stdout.match(/\d+/g) ?? []), pid])
      process.kill(Number(each), 'SIGKILL');
  }

  ask(path, body?) {
    return fetch(`http://127.0.0.1:${this.ports.api}${path}`, {
      headers: { Authorization: `Basic ${btoa(`patroni:${PASSWORD}`)}` },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    }).then(
      async (response) => (await response.text(), response.ok),
      () => false,
    );
  }
}

export async function startCluster() {
  for (const program of Object.keys(ARGUMENTS)) {
    execFileSync('sh', ['-c', `command -v ${program}`], { env: { PATH } });
  }
  const nodes = [];
  for (const name of ['node1', 'node2', 'node3']) {
    const ports = {};
    for (const use of ['peer', 'etcd', 'api', 'postgres']) ports[use] = await freePort();
    nodes.push(new Node(name, ports));
  }
  const port = await freePort();
  for (const node of nodes) {
    node.env = environment(nodes, node, port);
    node.start();
    atEnd(() => node.kill());
  }
  atEnd(run('haproxy', nodes[0]));

  async function find(role) {
    const answers = await Promise.all(nodes.map((node) => node.ask(`/${role}`)));
    return nodes[answers.indexOf(true)];
  }
  const url = `postgres://postgres:${PASSWORD}@127.0.0.1:${port}/postgres`;
  const STREAMING = `SELECT FROM pg_stat_replication WHERE state = 'streaming'`;
  const isWhole = async () =>
    (await sql(url, STREAMING).catch(() => [])).length === 2 && (await find('synchronous'));
  const heal = () =>
    until('there is a leader with two standbys', isWhole, 250).catch((error) => {
      const logs = nodes.map(({ home }) => readFileSync(join(home, 'log'), 'utf8').slice(-3000));
      throw new Error([error.message, ...logs].join('\n\n'));
    });

  await heal();
  return { database: { DATABASE_URL: await createDatabase(url) }, find, heal };
}
