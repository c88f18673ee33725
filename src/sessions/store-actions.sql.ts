import { columnList } from '../storage/columns';

/**
 * One statement stores a batch of actions, given as JSON in $1 with their count in $2.
 *
 * An action is `ready` when its wallet and its game session are still at the versions that it was
 * played on. A row that someone else has locked is skipped, never waited for, so batches cannot
 * deadlock and one busy player delays nobody. Every write reads from `ready`, so an action is
 * stored whole or not at all.
 */
export function storeActions({
  ranked,
  keyed,
  entered,
}: Record<'ranked' | 'keyed' | 'entered', boolean>): string {
  const columns = {
    ...COLUMNS,
    ...(ranked && RANKED_COLUMNS),
    ...(keyed && KEYED_COLUMNS),
    ...(entered && ENTRY_COLUMNS),
  };
  return `
    WITH ready AS (
      SELECT played.*
      FROM json_to_recordset($1) AS played (${columnList(columns)})
      WHERE ${ranked ? WALLET_IS_UNCHANGED : 'true'} AND ${entered ? STEP_IS_OPEN : 'true'}
        AND ${SESSION_IS_UNCHANGED}
      LIMIT $2 -- tells the planner how few rows there are
    ),
    ${SESSIONS_AND_LOG} ${ranked ? WALLETS : ''} ${keyed ? KEYS : ''} ${entered ? ENTRIES : ''}
    SELECT id FROM ready`;
}

// prettier-ignore
export const COLUMNS = {
  id: 'uuid', version: 'int', state: 'json', generator: 'json', balance: 'bigint', net: 'bigint',
  rounds: 'int', close_reason: 'text', counted_on: 'date', at: 'timestamptz', action: 'json',
  round_number: 'int', round: 'json', wagered: 'bigint', paid: 'bigint', refunded: 'bigint',
  wallet_version: 'bigint',
} as const;

// prettier-ignore
export const RANKED_COLUMNS = {
  player_id: 'bigint', wallet: 'json', entries: 'json', score: 'json', games: 'text[]', periods: 'text[]',
} as const;

// prettier-ignore
export const KEYED_COLUMNS = {
  key: 'text', request_hash: 'text', response: 'json', expires_at: 'timestamptz',
} as const;

// prettier-ignore
export const ENTRY_COLUMNS = {
  contest_id: 'uuid', closed_step: 'int', entry_step: 'int', is_open: 'boolean', is_ready: 'boolean',
  settled_net: 'bigint', settled_rounds: 'int', expected_loss: 'float8',
} as const;

// An entrant's action locks the contest's row, so a step cannot close while the action is being stored.
const STEP_IS_OPEN = `(played.contest_id IS NULL OR (
  SELECT true FROM contests
  WHERE id = played.contest_id AND closed_step = played.closed_step AND NOT is_closed
  FOR SHARE SKIP LOCKED))`;

const WALLET_IS_UNCHANGED = `(played.player_id IS NULL OR (
  SELECT true FROM players WHERE id = played.player_id AND wallet_version = played.wallet_version - 1
  FOR NO KEY UPDATE SKIP LOCKED))`;

const SESSION_IS_UNCHANGED = `(
  SELECT true FROM game_sessions WHERE id = played.id AND version = played.version - 1
  FOR NO KEY UPDATE SKIP LOCKED)`;

const SESSIONS_AND_LOG = `
  sessions AS (
    UPDATE game_sessions s
    SET version = r.version, state = r.state, generator = r.generator, balance = r.balance,
        net = r.net, rounds = r.rounds, close_reason = r.close_reason, counted_on = r.counted_on,
        updated_at = r.at
    FROM ready r WHERE s.id = r.id
  ),
  log AS (
    INSERT INTO actions (session_id, version, round_number, wagered, paid, refunded,
                         wallet_version, created_at, action, round)
    SELECT id, version, round_number, wagered, paid, refunded, wallet_version, at, action, round
    FROM ready
  )`;

const WALLETS = `,
  wallets AS (
    UPDATE players p
    SET wallet_version = r.wallet_version, balance = (r.wallet->>'balance')::bigint,
        at_stake = (r.wallet->>'atStake')::bigint,
        ledger_length = (r.wallet->>'ledgerLength')::bigint
    FROM ready r WHERE p.id = r.player_id
  ),
  ledger AS (
    INSERT INTO ledger_entries (player_id, number, amount, balance, created_at, session_id, kind)
    SELECT r.player_id, e.number, e.amount, e.balance, r.at, r.id, e.kind
    FROM ready r,
         json_to_recordset(r.entries) AS e (number bigint, amount bigint, balance bigint, kind text)
  ),
  scores AS (
    INSERT INTO standings AS s (player_id, game, period, net, rounds, best_round)
    SELECT r.player_id, game, period, (r.score->>'net')::bigint, (r.score->>'rounds')::int,
           (r.score->>'bestRound')::bigint
    FROM ready r, unnest(r.games) AS game, unnest(r.periods) AS period
    ON CONFLICT (player_id, game, period) DO UPDATE
    SET net = s.net + excluded.net, rounds = s.rounds + excluded.rounds,
        best_round = greatest(s.best_round, excluded.best_round)
  )`;

const KEYS = `,
  keys AS (
    INSERT INTO idempotency_keys (scope, key, request_hash, response, expires_at)
    SELECT id, key, request_hash, response, expires_at FROM ready WHERE key IS NOT NULL
  )`;

const ENTRIES = `,
  entries AS (
    UPDATE contest_entries e
    SET step = r.entry_step, is_open = r.is_open, is_ready = r.is_ready, net = r.settled_net,
        rounds = r.settled_rounds, expected_loss = r.expected_loss
    FROM ready r WHERE e.session_id = r.id
  )`;
