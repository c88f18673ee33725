import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from './databases';
import { freePort } from './postgres.cjs';
import { soon } from './processes';

export const NGINX = ['nginx', '/usr/sbin/nginx'].find(
  (name) => spawnSync(name, ['-v']).status === 0,
);

/** Runs deploy/nginx.conf, with these servers in place of those that Docker's DNS would name. */
export async function startNginx(urls) {
  const [folder, port] = [newFolder(), await freePort()];
  const accessLog = join(folder, 'access.log');
  const site = readFileSync(join(__dirname, '../../deploy/nginx.conf'), 'utf8')
    .replace(/^resolver .*/m, '')
    .replace(/server api:3000 .*/, urls.map((url) => `server ${new URL(url).host};`).join(' '))
    .replace('/var/log/nginx/access.log', accessLog)
    .replace('listen 3000', `listen 127.0.0.1:${port}`);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const main = `daemon off; master_process off; pid ${folder}/pid; events {} http { ${scratch.join(' ')}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), main);
  const child = spawn(NGINX, ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk)).pipe(process.stderr, { end: false });
  const [url, ended] = [`http://127.0.0.1:${port}`, once(child, 'close')];
  await soon(() => fetch(`${url}/health/live`));
  return {
    url,
    logged: () => errors + readFileSync(accessLog, 'utf8'),
    stop: () => (child.kill(), ended),
  };
}
