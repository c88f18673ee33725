import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Adds three fields to the game sessions that release 1.0 remembered for an idempotency key. */
export const COMPLETE_REMEMBERED_ANSWERS = `
  UPDATE idempotency_keys
  SET response = (left(rtrim(response::text), -1) || ',"contestId":null,"entrant":null,"countedRoundsLeft":' ||
    CASE WHEN response->>'mode' <> 'ranked' THEN 'null' ELSE (
      SELECT (500 - coalesce(max(rounds), 0))::text FROM standings
      WHERE player_id = (SELECT player_id FROM game_sessions WHERE id = substr(response->>'id', 5)::uuid)
        AND game = response->>'game' AND period = 'day ' || left(response->>'updatedAt', 10)
    ) END || '}')::json
  WHERE response::text LIKE '%"rulesVersion":%' AND response::text NOT LIKE '%"contestId":%'`;

export class RememberedAnswers1798675200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(COMPLETE_REMEMBERED_ANSWERS);
  }

  /** Earlier releases give the added fields back as they are. */
  down(): Promise<void> {
    return Promise.resolve();
  }
}
