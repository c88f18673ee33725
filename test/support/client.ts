import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { requestOfAction } from '../../scripts/examples.cjs';
import { checkAgainstContract, OPERATIONS } from './contract';

export const ADMIN_TOKEN = 'the-operator-of-these-tests';
export const PASSWORD = 'three bells in a row';

/**
 * Calls the service, and checks every answer against the committed contract. A body that is a
 * string or bytes goes as it is. `defaults` may hold `token`, `key` and `headers`.
 */
export function clientOf(urlOf: () => string, defaults = {}) {
  async function send(method, path, body?, options = {}) {
    const { token, key, headers = {} } = { ...defaults, ...options };
    const call = request(urlOf())[method.toLowerCase()](path);
    if (token) call.set('Authorization', `Bearer ${token}`);
    if (key !== undefined) call.set('Idempotency-Key', key);
    if (/\/(events|export)$/.test(path)) call.buffer(true);
    const response = await call.set(headers).send(body);
    checkAgainstContract(method, path, response);
    return response;
  }

  const client = {
    send,
    get: (path, options?) => send('GET', path, undefined, options),
    post: (path, body?, options?) => send('POST', path, body, options),
    with: (more) => clientOf(urlOf, { ...defaults, ...more }),

    /** Opens a game session: ranked with a token, unless `body` says otherwise. */
    async open(game, body = {}) {
      const mode = defaults.token ? 'ranked' : undefined;
      const opened = ok(await client.post(`/v1/${game}/sessions`, { mode, ...body }), 201);
      return Object.assign(client.at(game, opened.id), { opened });
    },

    at(game, id) {
      const path = `/v1/${game}/sessions/${id}`;
      const attempt = (type, fields?, options?) => {
        const { operation, path, body } = requestOfAction(OPERATIONS, game, id, {
          ...fields,
          type,
        });
        return send(operation.method, path, fields && body, options);
      };
      return {
        id,
        path,
        attempt,
        /** An action that must be accepted. Gives the game session after it. */
        play: async (type, body?, options?) => ok(await attempt(type, body, options)),
        read: async (below = '') => ok(await client.get(path + below)),
      };
    },

    /** Registers a player, and gives a client with their token. */
    async register(name = `p-${randomUUID().slice(0, 13)}`) {
      const { token, player } = ok(
        await client.post('/v1/players', { name, password: PASSWORD }),
        201,
      );
      return Object.assign(client.with({ token }), { token, name, id: player.id });
    },

    balance: async () => ok(await client.get('/v1/players/me')).balance,

    /** Every item of a list, page after page. */
    async all(path, limit = 100) {
      const items = [];
      for (let cursor = ''; cursor !== null;) {
        const query = `${path.includes('?') ? '&' : '?'}limit=${limit}${cursor && `&cursor=${cursor}`}`;
        const page = ok(await client.get(path + query));
        items.push(...page.data);
        cursor = page.nextCursor;
      }
      return items;
    },
  };
  return client;
}

/** The body of an answer that must have succeeded. */
export function ok({ status, body }, expected = 200) {
  if (status !== expected) throw new Error(`Expected ${expected}, got ${JSON.stringify(body)}`);
  return body;
}

/** An answer's error code, or its status if it has none. */
export const fate = ({ status, body }) => body.code ?? status;

export const cents = (money) => Number(money.replace('.', ''));

export const ALL_ON_FIRST = { bets: [{ hand: 0, wager: 4 }] };

/** Bets and advances three times, and gives the settled game session. */
export async function finishHand(session, bets = ALL_ON_FIRST) {
  let view;
  for (let street = 0; street < 3; street++) {
    await session.play('bet', bets);
    view = await session.play('advance');
  }
  return view;
}
