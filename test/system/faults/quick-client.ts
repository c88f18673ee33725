import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { clientOf } from '../../support/client';
import { atEnd } from '../rig';

/** The usual client, but its `send` keeps connections open and does not check the contract. */
export function quickClientOf(port) {
  const agent = new Agent({ keepAlive: true });
  atEnd(() => agent.destroy());

  async function send(method, path, body, { key, token }) {
    const headers = {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { 'Idempotency-Key': key }),
    };
    const response = await new Promise((resolve, reject) => {
      request({ host: '127.0.0.1', port, method, path, agent, headers }, resolve)
        .on('error', reject)
        .end(JSON.stringify(body));
    });
    const answer = JSON.parse(await text(response));
    return { status: response.statusCode, headers: response.headers, body: answer };
  }
  return { ...clientOf(() => `http://127.0.0.1:${port}`), send };
}
