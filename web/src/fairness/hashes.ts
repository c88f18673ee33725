import { savedStore } from '../lib/store';

const KEPT = 500;
const hashes = savedStore<readonly (readonly [id: string, hash: string])[]>('hashes', []);

/** The hash of the server's seed, as this browser first saw it while the game session was open. */
export const hashSeen = (id: string): string | undefined =>
  hashes.get().find(([seen]) => seen === id)?.[1];

export function rememberHash(id: string, hash: string): void {
  if (!hashSeen(id)) hashes.set([...hashes.get().slice(1 - KEPT), [id, hash]]);
}
