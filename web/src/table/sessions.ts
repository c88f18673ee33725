import { api, at, call, Refusal } from '../api/client';
import { login } from '../api/login';
import type { Game, Mode, OddsRule, Session } from '../api/types';
import { rememberHash } from '../fairness/hashes';
import { randomHex } from '../lib/crypto';
import { savedStore } from '../lib/store';

export interface Opening {
  seed?: string;
  oddsRule?: OddsRule;
}

/** The id of the game session at each seat that this browser has taken. */
const seats = savedStore<Partial<Record<string, string>>>('seats', {});

export const seatName = (game: Game, mode: Mode): string =>
  `${login.get()?.player.id ?? 'guest'}.${mode}.${game}`;

export async function openSession(game: Game, mode: Mode, opening: Opening = {}): Promise<Session> {
  const seat = seatName(game, mode);
  const { seed, oddsRule = 'form' } = opening;
  const session =
    game === 'races'
      ? await call(api.POST('/v1/races/sessions', { body: { mode, seed, oddsRule } }))
      : await call(api.POST(`/v1/${game}/sessions`, { body: { mode, seed } }));
  return sit(seat, session);
}

/** The game session that was left open at this seat, or else a new one. */
export async function resumeSession(game: Game, mode: Mode): Promise<Session> {
  const seat = seatName(game, mode);
  const id = mode === 'ranked' ? await openRankedId(game) : seats.get()[seat];
  const session = id ? await readSession({ game, id }).catch(nullIfGone) : null;
  return session?.status === 'open' ? sit(seat, session) : openSession(game, mode);
}

export const readSession = ({ game, id }: Pick<Session, 'game' | 'id'>): Promise<Session> =>
  call(api.GET(`/v1/${game}/sessions/{id}`, at({ id })));

export const closeSession = ({ game, id }: Pick<Session, 'game' | 'id'>): Promise<Session> =>
  call(api.POST(`/v1/${game}/sessions/{id}/close`, at({ id })));

/** A ranked draw mixes in a seed that the server could not know when it committed to its own. */
export const drawFields = ({ mode }: Session): { clientSeed?: string } =>
  mode === 'ranked' ? { clientSeed: randomHex(8) } : {};

function sit(seat: string, session: Session): Session {
  if (session.fairness) rememberHash(session.id, session.fairness.serverSeedHash);
  else seats.set({ ...seats.get(), [seat]: session.id });
  return session;
}

/** Asks the service, so that a stake left on one device is found on the next. */
async function openRankedId(game: Game): Promise<string | undefined> {
  let cursor: string | undefined;
  do {
    const query = { game, status: 'open' as const, limit: 100, cursor };
    const page = await call(api.GET('/v1/players/me/sessions', { params: { query } }));
    const ranked = page.data.find(({ mode }) => mode === 'ranked');
    if (ranked) return ranked.id;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return undefined;
}

function nullIfGone(error: unknown): null {
  if (Refusal.from(error).problem?.code === 'not_found') return null;
  throw error;
}
