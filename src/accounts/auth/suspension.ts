import type { EntityManager } from 'typeorm';
import { Refusal } from '../../core/refusal';
import { SuspensionRow } from '../../storage/entities/suspension.entity';

export function suspended(): Refusal {
  return new Refusal('suspended', 'This account is suspended. Ask whoever runs this server.');
}

export async function refuseIfSuspended(manager: EntityManager, playerId: number): Promise<void> {
  if (await manager.existsBy(SuspensionRow, { playerId })) throw suspended();
}
