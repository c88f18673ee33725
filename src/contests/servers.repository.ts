import { Injectable } from '@nestjs/common';
import { Database } from '../storage/database';
import { ServerRow } from '../storage/entities/server.entity';

/** A server that has been silent for longer is taken to be dead, and nobody waits for it. */
const IS_ALIVE = "seen_at > now() - interval '5 seconds'";

// A failover empties this unlogged table. The row is then made again from this server's count.
const REPORT = `
  WITH dead AS (DELETE FROM servers WHERE id = ANY (ARRAY (
    SELECT id FROM servers WHERE id <> $1 AND seen_at < now() - interval '1 hour' FOR UPDATE SKIP LOCKED)))
  INSERT INTO servers AS s (id, seen_at, asked, answered) VALUES ($1, now(), $2, $2)
  ON CONFLICT (id) DO UPDATE
  SET seen_at = now(), asked = greatest(s.asked, $2), answered = greatest(s.answered, $2)`;

// Rows are locked in one order, so that two who ask at once cannot deadlock.
const ASK = `
  UPDATE servers SET asked = asked + 1 WHERE id = ANY (ARRAY (
    SELECT id FROM servers WHERE id <> $1 AND ${IS_ALIVE} ORDER BY id FOR UPDATE))
  RETURNING id, asked`;

const UNANSWERED = `
  SELECT id FROM servers JOIN json_to_recordset($1) AS question (id uuid, asked bigint) USING (id)
  WHERE answered < question.asked AND ${IS_ALIVE}`;

export type Question = Pick<ServerRow, 'id' | 'asked'>;

@Injectable()
export class ServersRepository {
  constructor(private readonly database: Database) {}

  /** Says that a server is alive, and how far it has answered. */
  async report(id: string, answered: number): Promise<void> {
    await this.database.query(REPORT, [id, answered]);
  }

  async latestQuestion(id: string): Promise<number> {
    const sql = 'SELECT id, asked FROM servers WHERE id = $1';
    return (await this.database.query<Question>(sql, [id]))[0]?.asked ?? 0;
  }

  askAllBut(id: string): Promise<Question[]> {
    return this.database.query<Question>(ASK, [id]);
  }

  async areAnswered(questions: readonly Question[]): Promise<boolean> {
    return (await this.database.query(UNANSWERED, [JSON.stringify(questions)])).length === 0;
  }

  async remove(id: string): Promise<void> {
    await this.database.use((manager) => manager.delete(ServerRow, { id }));
  }
}
