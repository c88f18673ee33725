import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '../../platform/clock';
import { Database, rows } from '../../storage/database';
import { PlayerRow } from '../../storage/entities/player.entity';
import { type Removal, removeInSlices } from '../../storage/slices';

const LAST_STEP_LIMIT_MS = MINUTE_MS;

/** Raising the wallet's version fails any action in flight. The tab keeps the key unlike any real name's. */
const FORGET_PLAYER = `
  UPDATE players SET name = '', name_key = chr(9) || id, password_hash = '',
                     wallet_version = wallet_version + 1
  WHERE id = $1`;
const FORGET_TOKENS = 'DELETE FROM tokens WHERE player_id = $1';
const FORGET_STANDINGS = 'DELETE FROM standings WHERE player_id = $1';
const FORGET_ENTRIES = `
  UPDATE contest_entries SET name = NULL, name_key = NULL, session_id = NULL WHERE player_id = $1`;

const BEING_ERASED = `SELECT id FROM players WHERE name = ''`;
const SOME_SESSIONS = 'SELECT id FROM game_sessions WHERE player_id = $1 LIMIT 100';
const ERASE_SESSIONS = 'DELETE FROM game_sessions WHERE id = ANY ($1::uuid[])';
const ERASE_LAST_SESSIONS = 'DELETE FROM game_sessions WHERE player_id = $1 RETURNING id';

const LEDGER: Removal = { table: 'ledger_entries', condition: 'player_id = $1' };
const ACTIONS: Removal = { table: 'actions', condition: 'session_id = ANY ($1::uuid[])' };
const KEYS: Removal = { table: 'idempotency_keys', condition: 'scope = ANY ($1::uuid[])' };

@Injectable()
export class ErasureRepository {
  constructor(private readonly database: Database) {}

  /** Ends the account in one short transaction, which waits for its ranked actions in flight. */
  beginErasing(playerId: number): Promise<void> {
    return this.database.transaction(async (manager) => {
      for (const sql of [FORGET_PLAYER, FORGET_TOKENS, FORGET_STANDINGS, FORGET_ENTRIES]) {
        await manager.query(sql, [playerId]);
      }
    });
  }

  async beingErased(): Promise<number[]> {
    return (await this.database.query<{ id: number }>(BEING_ERASED)).map(({ id }) => id);
  }

  /** Removes what it stored, in slices. This may stop at any point, and any server may go on. */
  async finishErasing(id: number, mustStop: () => boolean): Promise<void> {
    const remove = (removal: Removal, value: unknown) =>
      removeInSlices(this.database, removal, value, mustStop);
    const player = await this.database.use((manager) => manager.findOneBy(PlayerRow, { id }));
    if (!player || !(await remove(LEDGER, id))) return;
    if (!(await remove(KEYS, [player.publicId]))) return;
    for (;;) {
      const some = idsOf(await this.database.query(SOME_SESSIONS, [id]));
      if (some.length === 0) break;
      if (!(await remove(ACTIONS, some)) || !(await remove(KEYS, some))) return;
      await this.database.query(ERASE_SESSIONS, [some]);
      // An action that was in flight may have added its key since.
      await remove(KEYS, some);
    }
    await this.eraseLast(player);
  }

  /** Whatever requests in flight have added meanwhile goes with the player's row. */
  private eraseLast({ id, publicId }: PlayerRow): Promise<void> {
    return this.database.transaction(async (manager) => {
      await manager.findOne(PlayerRow, { where: { id }, lock: { mode: 'pessimistic_write' } });
      const scopes = [publicId, ...idsOf(await rows(manager, ERASE_LAST_SESSIONS, [id]))];
      await manager.query(`DELETE FROM ${KEYS.table} WHERE ${KEYS.condition}`, [scopes]);
      await manager.delete(PlayerRow, { id });
    }, LAST_STEP_LIMIT_MS);
  }
}

const idsOf = (sessions: { id: string }[]) => sessions.map(({ id }) => id);
