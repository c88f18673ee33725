import type { Session } from '../api/types';
import { savedMap } from '../lib/store';

export interface SeenHash {
  readonly hash: string;
  /** How many rounds had been drawn by then. The hash proves nothing about those. */
  readonly drawn: number | undefined;
}

const KEPT = 500;
const hashes = savedMap<string>('hashes', KEPT);
const roundsDrawn = savedMap<number>('roundsDrawn', KEPT);

/** The hash of the server's seed, as this browser first saw it while the game session was open. */
export function hashSeen(id: string): SeenHash | undefined {
  const hash = hashes.get(id);
  return hash === undefined ? undefined : { hash, drawn: roundsDrawn.get(id) };
}

export function rememberHash({ id, status, fairness, round }: Session): void {
  if (!fairness || status !== 'open' || hashSeen(id)) return;
  hashes.set(id, fairness.serverSeedHash);
  roundsDrawn.set(id, round?.number ?? 0);
}
