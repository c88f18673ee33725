import type { EntityManager } from 'typeorm';
import { LedgerEntryRow } from '../../storage/entities/ledger-entry.entity';
import { PlayerRow } from '../../storage/entities/player.entity';
import { GRANT, post } from './wallet';

/** Tops a wallet up to the grant. The caller's transaction must hold the player's row. */
export async function grant(
  manager: EntityManager,
  player: PlayerRow,
  createdAt: Date,
): Promise<PlayerRow> {
  const { wallet, entries } = post(player, [['grant', GRANT - player.balance]]);
  await manager.update(PlayerRow, { id: player.id }, wallet);
  await manager.insert(
    LedgerEntryRow,
    entries.map((entry) => ({ ...entry, playerId: player.id, sessionId: null, createdAt })),
  );
  return Object.assign(player, wallet);
}
