import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { fileURLToPath } from 'node:url';

const MAIN = new URL('../../dist/main.js', import.meta.url);
const SETTINGS = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: ':memory:', RATE_LIMIT: '0' };

/** Nothing is inherited: a DATABASE_URL in the shell must not get the benchmark's rounds. */
export async function startProcess([script, ...args], env) {
  const child = spawn(process.execPath, [fileURLToPath(script), ...args], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(child, 'close');
  const stop = () => {
    child.kill();
    return ended;
  };
  return { url: await urlOf(child), pid: child.pid, stop };
}

/** The built service on a free port, with a database in memory unless the settings name one. */
export function startService(settings) {
  return startProcess([MAIN, 'serve'], { ...SETTINGS, ...settings });
}

/** From Linux's own account of a process: `VmHWM` is its peak, and `VmRSS` what it holds now. */
export function megabytes({ pid }, field) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return (new RegExp(`${field}:\\s+(\\d+) kB`).exec(status)[1] * 1024) / 1e6;
}

export async function withService(use) {
  const { url, stop } = await startService();
  const agent = new Agent({ keepAlive: true });
  try {
    return await use(clientOf(url, agent));
  } finally {
    agent.destroy();
    await stop();
  }
}

function urlOf(child) {
  return new Promise((resolve, reject) => {
    let said = '';
    child.stderr.setEncoding('utf8').on('data', (text) => {
      said += text;
      const [, url] = /listening on (http\S+)\s/.exec(said) ?? [];
      if (url) resolve(url);
    });
    child.on('close', () => reject(new Error(`The service did not start:\n${said}`)));
  });
}

/** `node:http` costs far less than `fetch`, so it hides less of the service's own time. */
function clientOf(url, agent) {
  const { hostname, port } = new URL(url);
  const headers = { 'content-type': 'application/json' };

  const send = (path, body) =>
    new Promise((resolve, reject) => {
      const read = (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (part) => (text += part));
        response.on('error', reject);
        response.on('end', () => {
          resolve({ status: response.statusCode, headers: response.headers, text });
        });
      };
      request({ hostname, port, path, method: 'POST', agent, headers }, read)
        .on('error', reject)
        .end(JSON.stringify(body));
    });

  /** Gives the answer's text, and throws for anything but success. */
  async function post(path, body) {
    const { status, text } = await send(path, body);
    if (status >= 300) throw new Error(`POST ${path} answered ${status}: ${text}`);
    return text;
  }
  return { url, send, post };
}
