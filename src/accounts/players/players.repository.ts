import { Injectable } from '@nestjs/common';
import { type EntityManager, In, MoreThan, Not, Raw } from 'typeorm';
import type { Cents } from '../../core/money';
import { Database } from '../../storage/database';
import { LedgerEntryRow } from '../../storage/entities/ledger-entry.entity';
import { PasswordResetRow } from '../../storage/entities/password-reset.entity';
import { PlayerRow } from '../../storage/entities/player.entity';
import { RetiredNameRow } from '../../storage/entities/retired-name.entity';
import { SuspensionRow } from '../../storage/entities/suspension.entity';
import { nameKey, spacedNameKey } from '../auth/credentials';
import { suspended } from '../auth/token-refusals';
import { GRANT, post } from '../wallets/wallet';

const LEDGER = `
  SELECT number, kind, amount, balance, session_id AS "sessionId", created_at AS "createdAt",
         (SELECT game FROM game_sessions WHERE id = session_id)
  FROM ledger_entries WHERE player_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3`;

export type LedgerLine = Omit<LedgerEntryRow, 'playerId'> & { readonly game: string | null };

@Injectable()
export class PlayersRepository {
  constructor(private readonly database: Database) {}

  async insert(manager: EntityManager, account: Omit<PlayerRow, 'id'>): Promise<PlayerRow> {
    const player = manager.create(PlayerRow, account);
    await manager.insert(PlayerRow, player);
    return player;
  }

  /** A stored key with a run of spaces is found when the name is typed with that run. */
  async named(name: string): Promise<PlayerRow | null> {
    const exact = spacedNameKey(name);
    const found = await this.database.use((manager) =>
      manager.findBy(PlayerRow, { nameKey: In([exact, nameKey(name)]) }),
    );
    return found.find((player) => player.nameKey === exact) ?? found[0] ?? null;
  }

  /** Locks the player's row until the commit, if it still has these values. */
  hold(manager: EntityManager, where: Partial<PlayerRow>): Promise<PlayerRow | null> {
    return manager.findOne(PlayerRow, { where, lock: { mode: 'for_no_key_update' } });
  }

  /** Keeps the accounts from being deleted until the commit, and lets their bets go on. */
  async holdBalances(manager: EntityManager, ids: readonly number[]): Promise<Map<number, Cents>> {
    if (ids.length === 0) return new Map();
    const players = await manager.find(PlayerRow, {
      select: { balance: true, id: true, name: true },
      where: { id: In(ids) },
      order: { id: 'ASC' },
      lock: { mode: 'for_key_share' },
    });
    // An account that is being erased has no name.
    return new Map(players.filter(({ name }) => name).map(({ id, balance }) => [id, balance]));
  }

  /** Tops a wallet up to the grant. The transaction must hold the player's row. */
  async grant(manager: EntityManager, player: PlayerRow, createdAt: Date): Promise<PlayerRow> {
    const { wallet, entries } = post(player, [['grant', GRANT - player.balance]]);
    await manager.update(PlayerRow, { id: player.id }, wallet);
    await manager.insert(
      LedgerEntryRow,
      entries.map((entry) => ({ ...entry, playerId: player.id, sessionId: null, createdAt })),
    );
    return Object.assign(player, wallet);
  }

  /** It also ends any reset code. */
  async setPassword(manager: EntityManager, id: number, passwordHash: string): Promise<void> {
    await manager.update(PlayerRow, { id }, { passwordHash });
    await manager.delete(PasswordResetRow, { playerId: id });
  }

  async setResetCode(manager: EntityManager, reset: PasswordResetRow): Promise<void> {
    await manager.upsert(PasswordResetRow, reset, ['playerId']);
  }

  hasResetCode(manager: EntityManager, playerId: number, codeHash: string, now: Date) {
    return manager.existsBy(PasswordResetRow, { playerId, codeHash, expiresAt: MoreThan(now) });
  }

  async refuseIfSuspended(manager: EntityManager, playerId: number): Promise<void> {
    if (await manager.existsBy(SuspensionRow, { playerId })) throw suspended();
  }

  isRetired(manager: EntityManager, key: string): Promise<boolean> {
    return manager.existsBy(RetiredNameRow, { nameKey: key });
  }

  /** Whether another player's stored key is this one with a run of spaces, which the unique index misses. */
  async isTakenWithMoreSpaces(manager: EntityManager, id: number, key: string): Promise<boolean> {
    const sameButForSpaces = Raw(
      (column) => `${column} LIKE '%  %' AND regexp_replace(${column}, ' +', ' ', 'g') = :key`,
      { key },
    );
    return (
      key.includes(' ') && manager.existsBy(PlayerRow, { id: Not(id), nameKey: sameButForSpaces })
    );
  }

  /** Ledger entries with their games, the newest first, from below a number. */
  ledger(playerId: number, before: number, count: number) {
    return this.database.query<LedgerLine>(LEDGER, [playerId, before, count]);
  }
}
