import { savedMap } from '../lib/store';

const hashes = savedMap<string>('hashes', 500);

/** The hash of the server's seed, as this browser first saw it while the game session was open. */
export const hashSeen = hashes.get;

export function rememberHash(id: string, hash: string): void {
  if (!hashSeen(id)) hashes.set(id, hash);
}
