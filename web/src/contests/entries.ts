import { api, call } from '../api/client';
import { login } from '../api/login';
import type { Game } from '../api/types';
import { uuid } from '../lib/crypto';
import { savedStore, useStore } from '../lib/store';

const KEPT = 20;

/** A visitor's entry in a contest. For a guest, this saved copy is the only way back to it. */
export interface Entry {
  readonly contestId: string;
  readonly id: string;
  readonly game: Game;
  readonly playerId: string | null;
  readonly code?: string;
  /** The nickname as the entrant knows it. */
  readonly name?: string | null;
  /** The last round whose end the entrant has seen, or has been told that they missed. */
  readonly roundsSeen?: number;
}

const entries = savedStore<readonly Entry[]>('entries', []);

/** The join request under way. After a reload it reuses its key, so it gets the same entry. */
const pendingJoin = savedStore<{ request: string; key: string } | null>('knock', null);

/** The entries that this tab's visitors have confirmed as theirs. A new tab asks again. */
const claims = savedStore<Partial<Record<string, string>>>('claims', {}, () => sessionStorage);

const claimKey = (contestId: string | null) => `${login.get()?.player.id ?? 'guest'}.${contestId}`;

export function claimEntry({ contestId, id }: Entry): void {
  claims.set({ ...claims.get(), [claimKey(contestId)]: id });
}

export function forgetEntry({ id }: Pick<Entry, 'id'>): void {
  entries.set(entries.get().filter((entry) => entry.id !== id));
}

export function saveEntry(entry: Entry): void {
  // An account has one entry in a contest, and each guest has their own.
  const replaced = ({ id, contestId, playerId }: Entry) =>
    playerId ? playerId === entry.playerId && contestId === entry.contestId : id === entry.id;
  const others = entries.get().filter((other) => !replaced(other));
  entries.set([entry, ...others].slice(0, KEPT));
}

/** The entries of this browser's guests and of the player who is logged in, the newest first. */
export function useEntries(): Entry[] {
  const me = useStore(login)?.player.id;
  return useStore(entries).filter(({ playerId }) => playerId === null || playerId === me);
}

/** This visitor's entry in a contest. A guest's may be someone else's, so it must be claimed. */
export function useOwnEntry(contestId: string | null): Entry | undefined {
  const saved = useEntries().filter((entry) => entry.contestId === contestId);
  const claimed = useStore(claims)[claimKey(contestId)];
  return saved.find(({ id }) => id === claimed) ?? saved.find(({ playerId }) => playerId !== null);
}

export const bareCode = (typed: string): string => typed.toUpperCase().replace(/[^A-Z\d]/g, '');

/** Joins a contest. Returns the new entry, or the one that the account already has. */
export async function enter(code: string, nickname: string): Promise<Entry> {
  const playerId = login.get()?.player.id ?? null;
  const body = { code, name: playerId && !nickname ? undefined : nickname };
  const request = JSON.stringify([playerId, body]);
  const earlier = pendingJoin.get();
  const key = earlier?.request === request ? earlier.key : uuid();
  pendingJoin.set({ request, key });
  const { id, game, contestId, entrant } = await call(
    api.POST('/v1/contests/entries', { body, headers: { 'Idempotency-Key': key } }),
  );
  if (!contestId) throw new Error('The service gave a game that is in no contest.');
  const entry = { contestId, id, game, playerId, code: bareCode(code), name: entrant?.name };
  saveEntry(entry);
  pendingJoin.set(null);
  return entry;
}
