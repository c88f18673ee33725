import { Injectable } from '@nestjs/common';
import { type Game, type GameTypes, type Round } from '../core/game';
import { Refusal } from '../core/refusal';
import { MAX_ROUNDS } from '../core/table';
import { Database } from '../storage/database';
import { Cursors, type Page, type PageQuery } from '../platform/routes/paging';
import { Clock } from '../platform/clock';
import { dayOf } from '../accounts/wallets/standings';
import type { GameSession } from './game-session';
import type { Seat } from './seat';
import { SessionReader } from './session-reader';

const CURSORS = Cursors.counting('rounds', MAX_ROUNDS);

const ROUNDS_AFTER = `
  SELECT round FROM actions WHERE session_id = $1 AND round_number > $2 AND round IS NOT NULL
  ORDER BY round_number LIMIT $3`;

/** Reads a game session and its finished rounds. */
@Injectable()
export class History {
  constructor(
    private readonly reader: SessionReader,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async session<T extends GameTypes>(game: Game<T>, seat: Seat): Promise<GameSession<T>> {
    return (await this.reader.read(game, seat, dayOf(this.clock.now()))).session;
  }

  async rounds<T extends GameTypes>(
    game: Game<T>,
    seat: Seat,
    query: PageQuery,
  ): Promise<Page<T['roundView']>> {
    const after = CURSORS.read(query) ?? 0;
    const rounds = await this.roundsAfter(await this.session(game, seat), after, query.limit + 1);
    const view = (round: Round) => game.viewRound(round);
    return CURSORS.page(rounds, query, (round) => round.number, view);
  }

  async round<T extends GameTypes>(game: Game<T>, seat: Seat, number: number): Promise<T['round']> {
    const session = await this.session(game, seat);
    const { rounds } = session.table;
    const [round] = number > rounds ? [] : await this.roundsAfter(session, number - 1, 1);
    if (round) return round;
    throw new Refusal(
      'not_found',
      `Round ${number} is not among this game session's finished rounds: it has ${rounds}.`,
    );
  }

  private async roundsAfter({ id }: { id: string }, after: number, count: number) {
    const found = await this.database.query<{ round: Round }>(ROUNDS_AFTER, [id, after, count]);
    return found.map(({ round }) => round);
  }
}
