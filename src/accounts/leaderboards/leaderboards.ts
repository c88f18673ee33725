import { Injectable } from '@nestjs/common';
import type { Player } from '../auth/player';
import { type Cents, formatMoney } from '../../core/money';
import { Database } from '../../storage/database';
import { Cursors } from '../../platform/routes/paging';
import { Clock } from '../../platform/clock';
import { type Board, dayOf, periodKey } from '../wallets/standings';
import type { LeaderboardDto, LeaderboardQuery, StandingDto } from './leaderboards.dto';

const RANKED_PLAYERS = 1000;
const CURSORS = Cursors.counting('ranks', RANKED_PLAYERS);

interface Row {
  readonly isMe: boolean;
  readonly rank: number | null;
  readonly name: string;
  readonly net: Cents;
  readonly rounds: number;
  readonly bestRound: Cents;
}

// The top is the head of one index, so its cost does not grow with the number of players.
const PAGE_AND_ME = `
  WITH top AS (
    SELECT player_id, row_number() OVER (ORDER BY net DESC, rounds, player_id) AS rank
    FROM standings WHERE game = $1 AND period = $2
    ORDER BY net DESC, rounds, player_id LIMIT ${RANKED_PLAYERS}
  ),
  shown AS (
    (SELECT false AS "isMe", player_id, rank FROM top WHERE rank > $3 ORDER BY rank LIMIT $4)
    UNION ALL
    SELECT true, $5::bigint, (SELECT rank FROM top WHERE player_id = $5)
  )
  SELECT "isMe", rank, (SELECT name FROM players WHERE id = shown.player_id), figures.*
  FROM shown, LATERAL (
    SELECT net, rounds, best_round AS "bestRound" FROM standings
    WHERE player_id = shown.player_id AND game = $1 AND period = $2 LIMIT 1
  ) AS figures
  ORDER BY rank`;

@Injectable()
export class Leaderboards {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async read(board: Board, query: LeaderboardQuery, me: Player | null): Promise<LeaderboardDto> {
    const period = periodKey(query.period, dayOf(this.clock.now()));
    const parameters = [board, period, CURSORS.read(query) ?? 0, query.limit + 1, me?.id ?? null];
    const rows = await this.database.query<Row>(PAGE_AND_ME, parameters);
    const mine = rows.find((row) => row.isMe);
    const page = rows.filter((row) => !row.isMe);
    return {
      ...CURSORS.page(page, query, (row) => String(row.rank), viewStanding),
      me: mine ? viewStanding(mine) : null,
    };
  }
}

function viewStanding({ rank, name, net, rounds, bestRound }: Row): StandingDto {
  return { rank, name, net: formatMoney(net), rounds, bestRound: formatMoney(bestRound) };
}
