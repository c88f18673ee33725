// Relays requests from standard input to the student's server, and its answers to standard output,
// as JSON lines. It is the only way to reach a server in a sandbox. It holds no expected answers.
//   relay.mjs --url URL | relay.mjs COMMAND...
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const [file, ...args] = process.argv.slice(2);
const url = file === '--url' ? args[0] : await startServer();
console.log('{}');
for await (const line of createInterface({ input: process.stdin })) {
  const answer = await send(JSON.parse(line)).catch((error) => ({ error: error.code }));
  // Wait in case the server is crashing: its error output says more than the lost connection.
  if (answer.error) await sleep(200);
  console.log(JSON.stringify(answer));
}

async function send({ method, path, body }) {
  const headers = body === undefined ? {} : { 'Content-Type': 'application/json' };
  const { request } = url.startsWith('https:') ? https : http;
  // No keep-alive: there, a server that writes headers and body separately stalls for 40 ms.
  const sent = request(url + path, { method, headers, agent: false }).end(body);
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

async function startServer() {
  const port = await freePort();
  const env = { ...process.env, PORT: String(port) };
  spawn(file, args, { env, stdio: ['ignore', 2, 2] })
    .on('exit', (status) => process.exit(status ?? 1))
    .on('error', () => {
      console.error(`${file}: not found`);
      process.exit(127);
    });
  let host;
  while (!(host = await hostListeningOn(port))) await sleep(20);
  return `http://${host}:${port}`;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Returns an IP address, so that requests need no name look-up. */
function hostListeningOn(port) {
  const socket = connect(port, 'localhost');
  return once(socket, 'connect').then(
    () => (socket.end().remoteFamily === 'IPv6' ? '[::1]' : '127.0.0.1'),
    () => null,
  );
}
