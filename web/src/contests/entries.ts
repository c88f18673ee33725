import { api, call } from '../api/client';
import { login } from '../api/login';
import type { Game } from '../api/types';
import { uuid } from '../lib/crypto';
import { savedStore, useStore } from '../lib/store';

const KEPT = 20;

/** A place in a contest. A guest has no other key to it. */
export interface Entry {
  readonly contestId: string;
  readonly id: string;
  readonly game: Game;
  readonly playerId: string | null;
  readonly code?: string;
  /** The nickname as the entrant knows it. */
  readonly name?: string | null;
}

const entries = savedStore<readonly Entry[]>('entries', []);

/** The request that is under way. Sent again after a reload, it gets the same place. */
const knock = savedStore<{ request: string; key: string } | null>('knock', null);

export function forgetEntry({ id }: Pick<Entry, 'id'>): void {
  entries.set(entries.get().filter((entry) => entry.id !== id));
}

export function saveEntry(entry: Entry): void {
  const others = entries.get().filter(({ id }) => id !== entry.id);
  entries.set([entry, ...others].slice(0, KEPT));
}

/** This visitor's places, the newest first. */
export function useEntries(): Entry[] {
  const me = useStore(login)?.player.id;
  return useStore(entries).filter(({ playerId }) => playerId === null || playerId === me);
}

export const bareCode = (typed: string): string => typed.toUpperCase().replace(/[^A-Z\d]/g, '');

/** Gives the contest's id. */
export async function enter(code: string, nickname: string): Promise<string> {
  const playerId = login.get()?.player.id ?? null;
  const body = { code, name: playerId && !nickname.trim() ? undefined : nickname };
  const request = JSON.stringify([playerId, body]);
  const earlier = knock.get();
  const key = earlier?.request === request ? earlier.key : uuid();
  knock.set({ request, key });
  const { id, game, contestId, entrant } = await call(
    api.POST('/v1/contests/entries', { body, headers: { 'Idempotency-Key': key } }),
  );
  if (!contestId) throw new Error('The service gave a game that is in no contest.');
  saveEntry({ contestId, id, game, playerId, code: bareCode(code), name: entrant?.name });
  knock.set(null);
  return contestId;
}
