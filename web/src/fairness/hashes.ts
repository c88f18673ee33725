import type { Session } from '../api/types';
import { savedMap } from '../lib/store';

export interface SeenHash {
  readonly hash: string;
  /** How many rounds had been drawn by then. The hash proves nothing about those. */
  readonly drawn: number;
}

const hashes = savedMap<SeenHash>('commitments', 500);

/** The hash of the server's seed, as this browser first saw it while the game session was open. */
export const hashSeen = hashes.get;

export function rememberHash({ id, status, fairness, round }: Session): void {
  if (!fairness || status !== 'open' || hashSeen(id)) return;
  hashes.set(id, { hash: fairness.serverSeedHash, drawn: round?.number ?? 0 });
}
