import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '../../platform/clock';
import { Database, rows } from '../../storage/database';
import { PlayerRow } from '../../storage/entities/player.entity';
import type { Player } from '../auth/player';

const ERASING_LIMIT_MS = MINUTE_MS;

const ERASE_SESSIONS = 'DELETE FROM game_sessions WHERE player_id = $1 RETURNING id';
const ERASE_KEYS = 'DELETE FROM idempotency_keys WHERE scope = ANY ($1::uuid[])';

@Injectable()
export class PlayersRepository {
  constructor(private readonly database: Database) {}

  /** Each statement waits for the actions in flight, and the next one sees what they wrote. */
  erase({ id, publicId }: Player): Promise<void> {
    return this.database.transaction(async (manager) => {
      await manager.findOne(PlayerRow, { where: { id }, lock: { mode: 'pessimistic_write' } });
      const sessions = await rows<{ id: string }>(manager, ERASE_SESSIONS, [id]);
      await manager.query(ERASE_KEYS, [[publicId, ...sessions.map((session) => session.id)]]);
      await manager.delete(PlayerRow, { id });
    }, ERASING_LIMIT_MS);
  }
}
