import { once } from 'node:events';
import { connect } from 'node:net';
import { median, percentile } from '../support/measure.mjs';

export const CONNECTIONS = 32;

/**
 * One kept-alive connection, written straight to the socket. The load shares its cores with the
 * servers, and a heavier client would pull every ratio towards 1.
 */
export async function openConnection(url) {
  const socket = connect({ host: '127.0.0.1', port: new URL(url).port, noDelay: true });
  await once(socket, 'connect');
  let waiting;
  let received = '';
  socket.setEncoding('latin1').on('data', (text) => {
    received += text;
    const bodyAt = received.indexOf('\r\n\r\n') + 4;
    const length = Number(/content-length: (\d+)/i.exec(received)?.[1]);
    if (bodyAt < 4 || !(received.length >= bodyAt + length)) return;
    const body = received.slice(bodyAt);
    if (received.startsWith('HTTP/1.1 20')) waiting.resolve(body);
    else waiting.reject(new Error(`A request was refused: ${body}`));
    received = '';
  });
  socket.on('error', (error) => waiting?.reject(error));

  const send = (method, path, body = '', headers = '') =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      socket.write(
        `${method} ${path} HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json\r\n${headers}Content-Length: ${body.length}\r\n\r\n${body}`,
      );
    });
  return { send, close: () => socket.destroy() };
}

/** A contest's stream, straight from the socket. `hears` resolves once its latest event holds a text. */
export async function openStream(url, id) {
  const socket = connect({ host: '127.0.0.1', port: new URL(url).port });
  await once(socket, 'connect');
  socket.write(`GET /v1/contests/${id}/events HTTP/1.1\r\nHost: bench\r\n\r\n`);
  let [latest, waiting] = ['', undefined];
  const check = () => {
    if (waiting && latest.includes(waiting.text)) waiting.resolve();
    else if (socket.destroyed || /^HTTP\/1.1 [45]/.test(latest))
      waiting?.reject(new Error(`A stream was lost: ${latest.slice(0, 30)}`));
  };
  const stream = {
    events: 0,
    close: () => socket.destroy(),
    hears: (text) =>
      new Promise((resolve, reject) => ((waiting = { text, resolve, reject }), check())),
  };
  socket.on('error', check).on('close', check);
  socket.setEncoding('latin1').on('data', (text) => {
    const events = text.split('\ndata: ').length - 1;
    stream.events += events;
    latest = events > 0 ? text : latest + text;
    check();
  });
  return stream;
}

export function summarise(timesMs, seconds) {
  return {
    perSecond: timesMs.length / seconds,
    medianMs: median(timesMs),
    p99Ms: percentile(timesMs, 0.99),
  };
}

/** `prepare(connection, index)` gets ready, and gives the function that sends that connection's next request. */
export async function runLoad(url, prepare, seconds, leadInSeconds = 0) {
  const connections = await Promise.all(
    Array.from({ length: CONNECTIONS }, () => openConnection(url)),
  );
  const players = await Promise.all(connections.map(prepare));
  await keepSending(players, leadInSeconds);
  const result = await keepSending(players, seconds);
  for (const connection of connections) connection.close();
  return result;
}

async function keepSending(players, seconds) {
  const timesMs = [];
  const start = performance.now();
  await Promise.all(
    players.map(async (next) => {
      for (let sent = start; sent < start + seconds * 1000; sent = performance.now()) {
        await next();
        timesMs.push(performance.now() - sent);
      }
    }),
  );
  return summarise(timesMs, (performance.now() - start) / 1000);
}

export async function residentMegabytes(url) {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return /^process_resident_memory_bytes (\d+)/m.exec(metrics)[1] / 1e6;
}
