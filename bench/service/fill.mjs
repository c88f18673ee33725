// Writes rows as play would leave them, far faster than play could.
import { sha256 } from '../../dist/platform/sha256.js';
import { sql } from '../../test/support/postgres.cjs';

const pull = (number) =>
  `'{"number":' || ${number} || ',"reels":["Plums","Bells","Cherries"],"wager":1,"payout":0}'`;

export function empty(url) {
  return sql(url, 'TRUNCATE players, game_sessions, idempotency_keys RESTART IDENTITY CASCADE');
}

/** Practice slots. The ids are the MD5 of 0, 1, 2 and so on, which pgbench can work out too. */
export async function addGameSessions(url, { sessions, roundsEach }) {
  const added = await sql(
    url,
    `WITH added AS (
       INSERT INTO game_sessions (id, game, rules_version, opening, state, generator, balance, net,
                                  rounds, version, created_at, updated_at)
       SELECT md5(n::text)::uuid, 'slots', 1, '{"seed":"1","bankroll":100000000,"options":{}}',
              ('{"lastPull":' || ${pull('$2::int')} || '}')::json, '{"mode":"practice","state":1}',
              100000000 - $2::int, -$2::int, $2::int, $2::int, now(), now()
       FROM generate_series(0, $1 - 1) n RETURNING id
     ), log AS (
       INSERT INTO actions (session_id, version, round_number, wagered, paid, refunded, created_at, action, round)
       SELECT id, n, n, 1, 0, 0, now(), '{"type":"pull","wager":1}', (${pull('n')})::json
       FROM added, generate_series(1, $2::int) n
     ) SELECT id FROM added`,
    [sessions, roundsEach],
  );
  return added.map(({ id }) => id);
}

/** Players with a granted wallet, numbered from 1. Gives a token for each of the first `tokens`. */
export async function addPlayers(url, players, tokens = players) {
  await sql(
    url,
    `WITH added AS (
       INSERT INTO players (public_id, name, name_key, password_hash, balance, at_stake,
                            wallet_version, ledger_length, created_at)
       SELECT gen_random_uuid(), 'Player ' || n, 'player ' || n, repeat('x', 97), 10000, 0, 1, 1, now()
       FROM generate_series(1, $1) n RETURNING id
     ) INSERT INTO ledger_entries (player_id, number, amount, balance, created_at, kind)
       SELECT id, 1, 10000, 10000, now(), 'grant' FROM added`,
    [players],
  );
  const issued = Array.from({ length: tokens }, (_, index) => `bench-${index}`);
  await sql(
    url,
    `INSERT INTO tokens SELECT hash, id, now() + '1 day' FROM unnest($1::text[]) WITH ORDINALITY t (hash, id)`,
    [issued.map(sha256)],
  );
  return issued;
}
