import { Injectable } from '@nestjs/common';
import type { Game } from '../core/game';
import { formatMoney } from '../core/money';
import { Refusal } from '../core/refusal';
import { Database } from '../storage/database';
import type { ActionRow } from '../storage/entities/action.entity';
import { type GameSession, viewFairness } from './game-session';
import { History } from './history';
import type { Seat } from './seat';

const PAGE_SIZE = 250;

const ACTIONS_BETWEEN = `
  SELECT action, round FROM actions WHERE session_id = $1 AND version > $2 AND version <= $3
  ORDER BY version`;

/** Writes a game session out as a record that replays to a match. */
@Injectable()
export class Records {
  constructor(
    private readonly history: History,
    private readonly database: Database,
  ) {}

  /** The JSON is put together page by page, so that a long record holds up nobody. */
  async export(game: Game, seat: Seat): Promise<Buffer> {
    const session = await this.history.session(game, seat);
    refuseWhileSecret(game, session);

    const actions = new JsonList();
    const rounds = new JsonList();
    let pending: object[] = [];
    for await (const { action, round } of this.log(session)) {
      if (action.type === 'withdraw') pending = [];
      else pending.push(action.type === 'close' ? action : game.viewAction(action));
      if (round) {
        actions.add(pending.splice(0));
        rounds.add([game.viewRound(round)]);
      }
    }
    actions.add(pending);

    const heading = JSON.stringify(headingOf(session)).slice(0, -1);
    return Buffer.concat([
      Buffer.from(`${heading},"actions":[`),
      ...actions.chunks,
      Buffer.from('],"rounds":['),
      ...rounds.chunks,
      Buffer.from(']}'),
    ]);
  }

  /** Stops at the version that was checked, whatever has been played since. */
  private async *log({ id, table }: GameSession): AsyncIterable<ActionRow> {
    for (let after = 0; after < table.version; after += PAGE_SIZE) {
      const last = Math.min(after + PAGE_SIZE, table.version);
      yield* await this.database.query<ActionRow>(ACTIONS_BETWEEN, [id, after, last]);
    }
  }
}

/** The inside of a JSON array, as bytes. */
class JsonList {
  readonly chunks: Buffer[] = [];

  add(items: readonly object[]): void {
    if (items.length === 0) return;
    const comma = this.chunks.length > 0 ? ',' : '';
    this.chunks.push(Buffer.from(comma + JSON.stringify(items).slice(1, -1)));
  }
}

function refuseWhileSecret(game: Game, { table }: GameSession): void {
  if (table.generator.mode === 'ranked' && table.closeReason === null) {
    throw new Refusal(
      'session_open',
      'A ranked record holds the server seed. Close the game session first.',
    );
  }
  if ((game.latestRound(table.state)?.number ?? 0) > table.rounds) {
    throw new Refusal(
      'round_in_progress',
      'A record holds whole rounds. Finish this one, or close the game session.',
    );
  }
}

function headingOf({ game, rulesVersion, opening, table }: GameSession): object {
  const { seed, bankroll, options } = opening;
  return {
    game,
    rulesVersion,
    seed,
    fairness: viewFairness(table),
    bankroll: bankroll === null ? null : formatMoney(bankroll),
    ...options,
  };
}
