import { type EntityManager, In, Not, Raw } from 'typeorm';
import { PlayerRow } from '../../storage/entities/player.entity';
import { nameKey, spacedNameKey } from './credentials';

/** A stored key with a run of spaces is found when the name is typed with that run. */
export async function playerNamed(manager: EntityManager, name: string): Promise<PlayerRow | null> {
  const exact = spacedNameKey(name);
  const found = await manager.findBy(PlayerRow, { nameKey: In([exact, nameKey(name)]) });
  return found.find((player) => player.nameKey === exact) ?? found[0] ?? null;
}

/** Whether another player's stored key is this one with a run of spaces, which the unique index misses. */
export async function isTakenWithMoreSpaces(
  manager: EntityManager,
  { id, nameKey: key }: Pick<PlayerRow, 'id' | 'nameKey'>,
): Promise<boolean> {
  const sameButForSpaces = Raw(
    (column) => `${column} LIKE '%  %' AND regexp_replace(${column}, ' +', ' ', 'g') = :key`,
    { key },
  );
  return (
    key.includes(' ') && manager.existsBy(PlayerRow, { id: Not(id), nameKey: sameButForSpaces })
  );
}
