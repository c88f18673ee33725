import { Injectable } from '@nestjs/common';
import { type EntityManager, In, IsNull, LessThan } from 'typeorm';
import { badToken } from '../accounts/auth/token-refusals';
import { Refusal } from '../core/refusal';
import type { CreatedPlace } from '../platform/routes/paging';
import { Batcher } from '../storage/batcher';
import { Database } from '../storage/database';
import { ContestRow, type ContestStatus } from '../storage/entities/contest.entity';
import { PlayerRow } from '../storage/entities/player.entity';
import { MAX_CONTESTS_EACH, TOO_MANY_CONTESTS } from './limits';

const CLAIM_DUE = `
  UPDATE contests SET due_at = $2 WHERE id = ANY (ARRAY (
    SELECT id FROM contests WHERE due_at <= $1 ORDER BY due_at LIMIT 20 FOR NO KEY UPDATE SKIP LOCKED))
  RETURNING id`;

const LIST = `
  SELECT c.id, (SELECT name FROM players WHERE id = c.organiser_id) AS organiser,
         (SELECT session_id FROM contest_entries WHERE contest_id = c.id AND player_id = $1) AS "sessionId",
         (SELECT count(*) FROM contest_entries WHERE contest_id = c.id) AS entrants
  FROM contests c
  WHERE NOT is_erased AND (created_at, id) < ($3, $4) AND ($2::text IS NULL OR status = $2)
    AND ($1::bigint IS NULL OR organiser_id = $1
         OR id = ANY (ARRAY (SELECT contest_id FROM contest_entries WHERE player_id = $1)))
  ORDER BY created_at DESC, id DESC LIMIT $5`;

export interface Listed {
  readonly id: string;
  readonly organiser: string | null;
  readonly sessionId: string | null;
  readonly entrants: number;
}

const TALLY = `(SELECT concat_ws(' ', count(*), count(*) FILTER (WHERE is_ready), sum(rounds), sum(net), count(name))
  FROM contest_entries WHERE contest_id = c.id)`;

/** Enough to tell whether a contest looks different. */
export interface ChangeMarker {
  readonly id: string;
  readonly version: number;
  readonly isStepping: boolean;
  readonly tally: string | null;
}

export type Change = (
  contest: ContestRow,
  manager: EntityManager,
) => Partial<ContestRow> | Promise<Partial<ContestRow>>;

export const noContest = (): Refusal =>
  new Refusal('not_found', 'There is no contest with this id.');

@Injectable()
export class ContestsRepository {
  private readonly codeReads = this.readsBy('code');
  private readonly idReads = this.readsBy('id');

  constructor(private readonly database: Database) {}

  /** The organiser's row is held, so that two requests cannot both take the last place. */
  insert(contest: ContestRow, organiserId: number): Promise<void> {
    return this.database.transaction(async (manager) => {
      const lock = { mode: 'for_no_key_update' } as const;
      const organiser = await manager.findOne(PlayerRow, { where: { id: organiserId }, lock });
      if (!organiser?.name) throw badToken();
      const owned = await manager.countBy(ContestRow, { organiserId, isErased: false });
      if (owned >= MAX_CONTESTS_EACH) {
        throw new Refusal(
          TOO_MANY_CONTESTS,
          `An organiser may have ${MAX_CONTESTS_EACH} contests. Delete an old one first.`,
        );
      }
      await manager.insert(ContestRow, contest);
    });
  }

  find(where: { id: string; isErased?: false }): Promise<ContestRow | null> {
    return this.database.use((manager) => manager.findOneBy(ContestRow, where));
  }

  withCode(code: string): Promise<ContestRow | null> {
    return this.codeReads.submit(code);
  }

  async get(id: string): Promise<ContestRow> {
    const contest = await this.idReads.submit(id);
    if (!contest) throw noContest();
    return contest;
  }

  change(id: string, change: Change): Promise<ContestRow> {
    return this.database.transaction((manager) => this.changeIn(manager, id, change));
  }

  /** Changes a contest while its row is held. No entrant's own action is stored meanwhile. */
  async changeIn(manager: EntityManager, id: string, change: Change): Promise<ContestRow> {
    const lock = { mode: 'for_no_key_update' } as const;
    const contest = await manager.findOne(ContestRow, { where: { id, isErased: false }, lock });
    if (!contest) throw noContest();
    const changed = await change(contest, manager);
    if (Object.keys(changed).length > 0) await manager.update(ContestRow, { id }, changed);
    return { ...contest, ...changed };
  }

  /** Claims the contests that are due, by moving their `dueAt` to `until`. */
  async claimDue(now: Date, until: Date): Promise<string[]> {
    return (await this.database.query<{ id: string }>(CLAIM_DUE, [now, until])).map(({ id }) => id);
  }

  changeMarkers(ids: readonly string[], withTally: boolean): Promise<ChangeMarker[]> {
    const sql = `
      SELECT id, version, closed_step > step AS "isStepping", ${withTally ? TALLY : 'NULL'} AS tally
      FROM contests c WHERE id = ANY ($1::uuid[]) AND NOT is_erased`;
    return this.database.query<ChangeMarker>(sql, [ids]);
  }

  /** The newest first. With a player, those that the player organises or has entered. */
  async list(
    { playerId, status }: { playerId?: number; status?: ContestStatus },
    before: CreatedPlace | undefined,
    count: number,
  ) {
    const place = [before?.createdAt ?? '9999-01-01', before?.id ?? null];
    const parameters = [playerId ?? null, status ?? null, ...place, count];
    const found = await this.database.query<Listed>(LIST, parameters);
    const contests = await this.database.use((manager) =>
      manager.findBy(ContestRow, { id: In(found.map(({ id }) => id)) }),
    );
    return found.flatMap((row) =>
      contests.filter(({ id }) => id === row.id).map((contest) => ({ ...contest, ...row })),
    );
  }

  unfinishedOf(organiserId: number): Promise<ContestRow[]> {
    return this.database.use((manager) =>
      manager.findBy(ContestRow, { organiserId, isClosed: false, isErased: false }),
    );
  }

  /** Marks for removal the contests that have no organiser and have stood still since before a time. */
  async eraseOwnerless(before: Date): Promise<void> {
    const where = { organiserId: IsNull(), isErased: false, steppedAt: LessThan(before) };
    await this.database.use((manager) =>
      manager.update(ContestRow, where, { isErased: true, dueAt: before }),
    );
  }

  async remove(id: string): Promise<void> {
    await this.database.use((manager) => manager.delete(ContestRow, { id }));
  }

  /** A whole room asks for one contest at once, and shares the statement. */
  private readsBy(column: 'code' | 'id') {
    return new Batcher(async (values: string[]) => {
      const found = await this.database.use((manager) =>
        manager.findBy(ContestRow, { [column]: In([...new Set(values)]), isErased: false }),
      );
      return values.map((value) => found.find((contest) => contest[column] === value) ?? null);
    });
  }
}
