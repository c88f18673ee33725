import { Injectable } from '@nestjs/common';
import type { Cents } from '../../core/money';
import { Database } from '../../storage/database';

export const RANKED_PLAYERS = 1000;

export interface Standing {
  readonly isMe: boolean;
  readonly rank: number | null;
  readonly name: string;
  readonly net: Cents;
  readonly rounds: number;
  readonly bestRound: Cents;
}

// The best players come first in one index, so the cost does not grow with their number.
const PAGE_AND_ME = `
  WITH top AS (
    SELECT player_id, row_number() OVER (ORDER BY net DESC, rounds, player_id) AS rank
    FROM standings WHERE game = $1 AND period = $2
      AND player_id <> ALL (ARRAY (SELECT player_id FROM suspensions))
    ORDER BY net DESC, rounds, player_id LIMIT ${RANKED_PLAYERS}
  ),
  shown AS (
    (SELECT false AS "isMe", player_id, rank FROM top WHERE rank > $3 ORDER BY rank LIMIT $4)
    UNION ALL
    SELECT true, $5::bigint, (SELECT rank FROM top WHERE player_id = $5)
  )
  SELECT "isMe", rank, (SELECT name FROM players WHERE id = shown.player_id), figures.*
  FROM shown, LATERAL (
    SELECT net, rounds, coalesce(best_round, net) AS "bestRound" FROM standings
    WHERE player_id = shown.player_id AND game = $1 AND period = $2 LIMIT 1
  ) AS figures
  ORDER BY rank`;

@Injectable()
export class StandingsRepository {
  constructor(private readonly database: Database) {}

  /** A page of ranks, and the player's own standing wherever it is. */
  async page(board: string, period: string, after: number, count: number, playerId: number | null) {
    const parameters = [board, period, after, count, playerId];
    const found = await this.database.query<Standing>(PAGE_AND_ME, parameters);
    return { ranks: found.filter((row) => !row.isMe), mine: found.find((row) => row.isMe) };
  }
}
