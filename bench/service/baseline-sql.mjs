// The baseline's two statements, on the service's own tables.
export const READ =
  'SELECT state, generator, balance, net, rounds, version FROM game_sessions WHERE id = $1';

export const WRITE = `
  WITH moved AS (
    UPDATE game_sessions
    SET version = version + 1, rounds = rounds + 1, state = $3, generator = $4, balance = $5,
        net = $6, updated_at = now()
    WHERE id = $1 AND version = $2 RETURNING id, version, rounds
  )
  INSERT INTO actions (session_id, version, round_number, wagered, paid, refunded, created_at, action, round)
  SELECT id, version, rounds, $7, $8, 0, now(), $9, $10 FROM moved`;
