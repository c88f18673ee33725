// Gives every success in the contract an example, by playing on a real service.
import crypto from 'node:crypto';
import { credentialExamples } from '../dist/accounts/players/players.dto.js';
import games from '../dist/games/index.js';
import { Clock } from '../dist/platform/clock.js';
import { readSettings } from '../dist/platform/settings.js';
import { startService } from '../dist/service.js';
import { examplesOf, operationsOf, rehearsal } from './examples.cjs';

class StoppedClock extends Clock {
  now() {
    return new Date('2026-01-07T12:00:00Z');
  }
}

/** Ids, tokens and secrets come from the operation's name, so the same code writes the same file. */
function seedEntropy(name) {
  let count = 0;
  crypto.randomBytes = (outputLength) =>
    crypto.createHash('shake256', { outputLength }).update(`${name} ${count++}`).digest();
  crypto.randomInt = (bound) => crypto.randomBytes(4).readUInt32BE() % bound;
  crypto.randomUUID = () =>
    crypto
      .randomBytes(16)
      .toString('hex')
      .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

export async function addAnswers(contract) {
  const adminToken = crypto.randomUUID();
  const settings = readSettings({
    PORT: '0',
    DATA_DIR: ':memory:',
    RATE_LIMIT: '0',
    LOG_LEVEL: 'silent',
    ADMIN_TOKEN: adminToken,
  });
  const service = await startService(settings, { clock: new StoppedClock() });

  async function send(method, path, body, token) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(service.url + path, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} gave ${text}`);
    // The other metrics are timings, which differ on every run.
    if (path === '/metrics') return text.match(/^.*trifecta_actions_total.*\n/gm).join('');
    // An export is long, and holds salted hashes: its heading and its ending show its form.
    if (path.endsWith('/export'))
      return text.replace(/\n[^]*\n(?=.+\n$)/, '\n…\n').replace(/"[\da-f]{64}"/, '"…"');
    // The stream's schema is that of one event's data, so its example is too.
    if (path.endsWith('/events')) return JSON.parse(/^data: (.+)/m.exec(text)[1]);
    return /\/json/.test(response.headers.get('content-type')) ? JSON.parse(text) : text;
  }

  try {
    const operations = operationsOf(contract);
    const rehearse = rehearsal({
      operations,
      games,
      send,
      credentials: credentialExamples,
      adminToken,
    });
    for (const operation of operations) {
      const [answer] = Object.values(Object.values(operation.responses)[0].content ?? {});
      seedEntropy(operation.operationId);
      if (answer) answer.example = await rehearse(operation, examplesOf(operation)[0].value);
    }
  } finally {
    await service.stop();
  }
}
