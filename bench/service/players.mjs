// What one connection sends, request after request.
import { randomUUID } from 'node:crypto';
import { MAX_ROUNDS } from '../../dist/core/table.js';
import { COUNTED_ROUNDS_A_DAY } from '../../dist/accounts/wallets/standings.js';

const PULL = ['pulls', '{"wager":0.01}'];
const STREET = [
  ['bets', '{"bets":[{"hand":0,"wager":3},{"hand":2,"wager":1}]}'],
  ['advance', '{}'],
];

export const ROUNDS = {
  slots: [PULL],
  races: [['start', '{}']],
  poker: [['deal', '{}'], ...STREET, ...STREET, ...STREET],
};

/** Plays round after round, and opens a new game session after `rounds` of them. */
async function playing(connection, requests, rounds, openSession) {
  let session = await openSession();
  let sent = 0;
  return async () => {
    if (sent > 0 && sent % (rounds * requests.length) === 0) session = await openSession();
    const [route, body] = requests[sent++ % requests.length];
    await connection.send('POST', `${session.path}/${route}`, body, session.headers?.());
  };
}

async function open(connection, game, body, headers) {
  const opened = await connection.send(
    'POST',
    `/v1/${game}/sessions`,
    JSON.stringify(body),
    headers,
  );
  return `/v1/${game}/sessions/${JSON.parse(opened).id}`;
}

export function practice(game, requests = ROUNDS[game]) {
  const body = { bankroll: 1_000_000, ...(game === 'races' && { oddsRule: 'form' }) };
  return (connection) =>
    playing(connection, requests, MAX_ROUNDS, async () => ({
      path: await open(connection, game, body),
    }));
}

/** Each token is left once its rounds stop counting, so that every pull pays for the standings. */
export function rankedPulls(tokens) {
  return (connection) =>
    playing(connection, [PULL], COUNTED_ROUNDS_A_DAY, async () => {
      const authorization = `Authorization: Bearer ${tokens.pop()}\r\n`;
      return {
        path: await open(connection, 'slots', { mode: 'ranked' }, authorization),
        headers: () => `${authorization}Idempotency-Key: ${randomUUID()}\r\n`,
      };
    });
}

/** The baseline cannot open a game session, so its pulls go to those that are there. */
export function baselinePulls(ids) {
  return (connection, index) =>
    playing(connection, [PULL], Infinity, () => ({ path: `/v1/slots/sessions/ses_${ids[index]}` }));
}
