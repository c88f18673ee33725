import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { nameKey } from '../accounts/auth/credentials';
import type { Player } from '../accounts/auth/player';
import { PlayersRepository } from '../accounts/players/players.repository';
import { type Day, OVERALL, periodKey } from '../accounts/wallets/standings';
import { itemAt } from '../core/random';
import { Refusal } from '../core/refusal';
import { readId } from '../platform/ids';
import { Database, rows } from '../storage/database';
import { PlayerRow } from '../storage/entities/player.entity';
import { RetiredNameRow } from '../storage/entities/retired-name.entity';
import { SuspensionRow } from '../storage/entities/suspension.entity';
import { PlayerCountsDto } from './admin.dto';

// A player without a name is being erased.
const FIND = `
  SELECT id, public_id AS "publicId", name, name_key AS "nameKey", balance, at_stake AS "atStake",
         created_at AS "createdAt", EXISTS (SELECT FROM suspensions WHERE player_id = id) AS "isSuspended"
  FROM players WHERE name <> ''`;

const NAMED = `${FIND} AND strpos(name_key, $1) > 0 AND id > $2 ORDER BY id LIMIT $3`;
const HOLD = `${FIND} AND public_id = $1 FOR UPDATE OF players`;

const RETIRE = 'INSERT INTO retired_names VALUES ($1) ON CONFLICT DO NOTHING';

// An entry has a name and no key if a release up to 1.2 let it share that name.
const RENAME_ENTRIES = `
  UPDATE contest_entries SET name = $3, name_key = $4
  WHERE player_id = $1 AND (name_key = ANY ($2::text[]) OR name_key IS NULL)`;

const TELL_CONTESTS = `
  UPDATE contests SET version = version + 1
  WHERE status <> 'finished' AND id IN (SELECT contest_id FROM contest_entries WHERE player_id = $1)`;

const COUNTS = `
  SELECT count(*) AS registered, count(*) FILTER (WHERE created_at >= $1) AS "registeredToday",
         (SELECT count(*) FROM standings WHERE game = $2 AND period = $3) AS "rankedToday",
         (SELECT count(*) FROM suspensions) AS suspended
  FROM players WHERE name <> ''`;

export const NAME_TAKEN =
  "Another player has this name, or an entrant in one of this player's contests. Choose another.";

export type RosterEntry = Player & { readonly nameKey: string; readonly isSuspended: boolean };

/** Players as the operator sees them. */
@Injectable()
export class RosterRepository {
  constructor(
    private readonly database: Database,
    private readonly players: PlayersRepository,
  ) {}

  /** In order of registration: those whose name holds this part, in any letter case. */
  named(part: string, after: number, count: number): Promise<RosterEntry[]> {
    return this.database.query<RosterEntry>(NAMED, [nameKey(part), after, count]);
  }

  /** Works on one player while their row is held. */
  change<T>(
    shownId: string,
    work: (player: RosterEntry, manager: EntityManager) => Promise<T>,
  ): Promise<T> {
    return this.database.transaction(async (manager) => {
      const [player] = await rows<RosterEntry>(manager, HOLD, [readId('ply', shownId) ?? null]);
      if (!player) throw new Refusal('not_found', 'There is no player with this id.');
      return work(player, manager);
    });
  }

  /** The old name is retired, and the new one may be a retired one, so that a slip can be undone. */
  async rename(
    manager: EntityManager,
    { id, name: oldName, nameKey: storedKey }: RosterEntry,
    name: string,
  ): Promise<void> {
    const [oldKey, key] = [nameKey(oldName), nameKey(name)];
    if (await this.players.isTakenWithMoreSpaces(manager, id, key))
      throw new Refusal('name_taken', NAME_TAKEN);
    await manager.update(PlayerRow, { id }, { name, nameKey: key });
    await manager.query(RETIRE, [oldKey]);
    await manager.delete(RetiredNameRow, { nameKey: key });
    await manager.query(TELL_CONTESTS, [id]);
    await manager.query(RENAME_ENTRIES, [id, [storedKey, oldKey], name, key]);
  }

  async setSuspended(
    manager: EntityManager,
    playerId: number,
    isSuspended: boolean,
  ): Promise<void> {
    await (isSuspended
      ? manager.insert(SuspensionRow, { playerId })
      : manager.delete(SuspensionRow, { playerId }));
    await manager.query(TELL_CONTESTS, [playerId]);
  }

  async counts(today: Day): Promise<PlayerCountsDto> {
    const parameters = [new Date(today), OVERALL, periodKey('day', today)];
    return itemAt(await this.database.query<PlayerCountsDto>(COUNTS, parameters), 0);
  }
}
