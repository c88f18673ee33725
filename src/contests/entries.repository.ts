import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull, Not } from 'typeorm';
import { nameKey } from '../accounts/auth/credentials';
import { itemAt } from '../core/random';
import { Refusal } from '../core/refusal';
import { withholdsReviews } from '../sessions/contest-entry';
import { Database, rows } from '../storage/database';
import { ContestEntryRow } from '../storage/entities/contest-entry.entity';
import { ContestRow } from '../storage/entities/contest.entity';
import { insertAll } from '../storage/insert-all';
import { MAX_ENTRANTS } from './limits';

/** How many entrants are played through a step at one time. It bounds the memory used. */
const AT_ONCE = 256;

const BEHIND = `
  SELECT e.session_id AS "sessionId", e.step < c.step AND NOT c.is_closed AS "isLate"
  FROM contest_entries e JOIN contests c ON c.id = e.contest_id
  WHERE c.id = $1 AND e.is_open AND e.session_id IS NOT NULL AND (e.step < c.closed_step OR c.is_closed)
  ORDER BY 2 LIMIT ${AT_ONCE}`;

/** What decides between those with equally many rounds. Rounding keeps equal sums of floats equal. */
const THEN_BY = { net: ', net DESC', skill: ', round(expected_loss::numeric, 9)', nothing: '' };

/** A suspended player is on no board. One JSON value is much quicker to read than its rows. */
const board = (thenBy: keyof typeof THEN_BY) => `
  SELECT coalesce(json_agg(line ORDER BY rank, number), '[]') AS lines FROM (
    SELECT rank() OVER (ORDER BY rounds DESC ${THEN_BY[thenBy]}), number, name, net, rounds,
           expected_loss AS "expectedLoss", is_ready AS "isReady",
           (SELECT name FROM players WHERE id = e.player_id) AS account
    FROM contest_entries e
    WHERE contest_id = $1 AND NOT EXISTS (SELECT FROM suspensions WHERE player_id = e.player_id)) line`;

// Each half has an index of its own.
const WITH_ANY_OF = `
  SELECT session_id AS "sessionId", player_id AS "playerId", name_key AS "nameKey" FROM (
    SELECT * FROM contest_entries WHERE contest_id = $1 AND name_key = ANY ($2::text[]) UNION ALL
    SELECT * FROM contest_entries WHERE contest_id = $1 AND player_id = ANY ($3::bigint[])) found`;

const ERASE_SESSIONS = `
  WITH gone AS (
    DELETE FROM game_sessions WHERE id = ANY (ARRAY (
      SELECT session_id FROM contest_entries
      WHERE contest_id = $1 AND session_id IS NOT NULL AND ($2::int IS NULL OR number = $2) LIMIT $3))
    RETURNING id),
  keys AS (DELETE FROM idempotency_keys WHERE scope IN (SELECT id FROM gone))
  SELECT id FROM gone`;

export type EntryStanding = Pick<
  ContestEntryRow,
  'number' | 'name' | 'net' | 'rounds' | 'expectedLoss' | 'isReady'
> & { readonly rank: number; readonly account: string | null };

type Known = Pick<ContestEntryRow, 'sessionId' | 'playerId' | 'nameKey'>;

interface Behind {
  readonly sessionId: string;
  /** Joined late, and is still behind the published steps. Only the last step waits for them. */
  readonly isLate: boolean;
}

@Injectable()
export class EntriesRepository {
  constructor(private readonly database: Database) {}

  async insert(manager: EntityManager, entries: ContestEntryRow[]): Promise<void> {
    await insertAll(manager, ContestEntryRow, entries);
  }

  async get(manager: EntityManager, { id, lastNumber }: ContestRow, number: number) {
    const entry =
      number <= lastNumber && (await manager.findOneBy(ContestEntryRow, { contestId: id, number }));
    if (entry) return entry;
    throw new Refusal('not_found', `The contest has no entrant ${number}.`);
  }

  /** A contest's entries that have any of these names or players. */
  withAnyOf(
    manager: EntityManager,
    contestId: string,
    { names, playerIds }: { names: readonly string[]; playerIds: readonly number[] },
  ): Promise<Known[]> {
    return rows<Known>(manager, WITH_ANY_OF, [contestId, names.map(nameKey), playerIds]);
  }

  /** How many more may enter. If `wanted` are sure to fit, it gives `wanted` without counting. */
  async placesLeft(manager: EntityManager, contest: ContestRow, wanted: number): Promise<number> {
    // Counting is needed only once nearly that many have ever entered.
    if (contest.lastNumber + wanted <= MAX_ENTRANTS) return wanted;
    return MAX_ENTRANTS - (await manager.countBy(ContestEntryRow, { contestId: contest.id }));
  }

  async rename(
    manager: EntityManager,
    { contestId, number }: ContestEntryRow,
    name: string,
  ): Promise<void> {
    await manager.update(ContestEntryRow, { contestId, number }, { name, nameKey: nameKey(name) });
  }

  async remove(manager: EntityManager, { contestId, number }: ContestEntryRow): Promise<void> {
    // The game session goes first, because an action locks it before the entry too.
    await manager.query(ERASE_SESSIONS, [contestId, number, 1]);
    await manager.delete(ContestEntryRow, { contestId, number });
  }

  /** Removes a few of a contest's game sessions with their actions. Gives false once none is left. */
  async removeSomeSessions({ id, terms }: ContestRow): Promise<boolean> {
    const count = Math.ceil(200 / terms.rounds);
    return (await this.database.query(ERASE_SESSIONS, [id, null, count])).length > 0;
  }

  /** The game sessions that have yet to be played through what their contest has closed. */
  behind(contestId: string, manager?: EntityManager): Promise<Behind[]> {
    return manager
      ? rows<Behind>(manager, BEHIND, [contestId])
      : this.database.query<Behind>(BEHIND, [contestId]);
  }

  /** Every entrant's line, the best first. */
  async standings(contest: ContestRow): Promise<EntryStanding[]> {
    const sql = board(withholdsReviews(contest) ? 'nothing' : contest.terms.rankBy);
    return itemAt(await this.database.query<{ lines: EntryStanding[] }>(sql, [contest.id]), 0)
      .lines;
  }

  stillPlayedBy(playerId: number): Promise<ContestEntryRow[]> {
    return this.database.use((manager) =>
      manager.findBy(ContestEntryRow, { playerId, isOpen: true, sessionId: Not(IsNull()) }),
    );
  }
}
