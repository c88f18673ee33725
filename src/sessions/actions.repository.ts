import { Injectable } from '@nestjs/common';
import type { Action, Round } from '../core/game';
import { Batcher, byPlace } from '../storage/batcher';
import { Database } from '../storage/database';
import { ActionRow } from '../storage/entities/action.entity';
import type { ActionWrite } from './action-row';
import type { GameSession } from './game-session';
import { storeActions } from './store-actions.sql';

const PAGE_SIZE = 250;

const ROUNDS_AFTER = `
  SELECT round FROM actions WHERE session_id = $1 AND round_number > $2 AND round IS NOT NULL
  ORDER BY round_number LIMIT $3`;

const FIND_ROUNDS = `
  SELECT place, (SELECT round FROM actions
                 WHERE session_id = id AND round_number = number AND round IS NOT NULL)
  FROM unnest($1::uuid[], $2::int[]) WITH ORDINALITY AS wanted (id, number, place)`;

// For each round, the versions after its last undo. Searching backwards skips the actions that were undone.
const SPANS_THAT_STAND = `
  SELECT coalesce((SELECT version FROM actions
                   WHERE session_id = $1 AND version > rounds.after AND version <= rounds.last
                     AND action::text = $3 ORDER BY version DESC LIMIT 1), after) AS after, last
  FROM (SELECT lag(last, 1, 0) OVER (ORDER BY last) AS after, last FROM (
    SELECT version AS last FROM actions WHERE session_id = $1 AND round IS NOT NULL AND version <= $2
    UNION SELECT $2::int) ends) rounds
  ORDER BY last`;

const ACTIONS_BETWEEN = `
  SELECT action, round FROM actions WHERE session_id = $1 AND version > $2 AND version <= $3
  ORDER BY version`;

/** The actions with a version above `after`, up to and including `last`. */
interface Span {
  after: number;
  last: number;
}

/** The log of actions. */
@Injectable()
export class ActionsRepository {
  /** The actions of many game sessions share one statement, and so one commit. */
  private readonly writes = new Batcher(async (batch: ActionWrite[]) => {
    const sql = storeActions({
      ranked: batch.some((row) => row.wallet !== undefined),
      entered: batch.some((row) => row.entry_step !== undefined),
      keyed: batch.some((row) => row.key !== undefined),
    });
    const unique = withoutRivals(batch);
    const stored = await this.database.queryPrepared<{ id: string }>(sql, [
      JSON.stringify(unique),
      unique.length,
    ]);
    const ids = new Set(stored.map(({ id }) => id));
    return batch.map((row) => ids.has(String(row.id)) && unique.includes(row));
  });

  private readonly rounds = new Batcher(async (batch: { id: string; number: number }[]) => {
    const columns = [batch.map(({ id }) => id), batch.map(({ number }) => number)];
    type Found = { place: number; round: Round | null };
    return byPlace(batch, await this.database.query<Found>(FIND_ROUNDS, columns));
  });

  constructor(private readonly database: Database) {}

  /** True once committed. False if another request got there first: then nothing was stored. */
  store(row: ActionWrite): Promise<boolean> {
    return this.writes.submit(row);
  }

  async round(id: string, number: number): Promise<Round | null> {
    return (await this.rounds.submit({ id, number }))?.round ?? null;
  }

  async roundsAfter(sessionId: string, after: number, count: number): Promise<Round[]> {
    const found = await this.database.query<{ round: Round }>(ROUNDS_AFTER, [
      sessionId,
      after,
      count,
    ]);
    return found.map(({ round }) => round);
  }

  /** The log up to the game session's version, page by page, without what `undo` has taken back. */
  async *log(
    { id, table }: GameSession,
    undo?: Action,
  ): AsyncIterable<Pick<ActionRow, 'action' | 'round'>[]> {
    const spans = undo
      ? await this.database.query<Span>(SPANS_THAT_STAND, [id, table.version, JSON.stringify(undo)])
      : [{ after: 0, last: table.version }];
    for (const { after, last } of joined(spans)) {
      for (let read = after; read < last; read += PAGE_SIZE) {
        yield await this.database.query<ActionRow>(ACTIONS_BETWEEN, [
          id,
          read,
          Math.min(read + PAGE_SIZE, last),
        ]);
      }
    }
  }
}

/** Keeps the first row of each game session and each wallet. Two would both pass the version check. */
function withoutRivals(batch: readonly ActionWrite[]): ActionWrite[] {
  const firsts = new Map<unknown, ActionWrite>();
  for (const row of batch) {
    const owner = row.player_id ?? row.id;
    if (!firsts.has(owner)) firsts.set(owner, row);
  }
  return [...firsts.values()];
}

function joined(spans: readonly Span[]): Span[] {
  const whole: Span[] = [];
  for (const span of spans) {
    const before = whole.at(-1);
    if (before?.last === span.after) before.last = span.last;
    else whole.push(span);
  }
  return whole;
}
