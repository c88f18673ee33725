import { api, asSeen, at, call } from '../api/client';
import { login } from '../api/login';
import { Refusal } from '../api/refusal';
import type { Game, OddsRule, OwnMode, Session } from '../api/types';
import { randomHex } from '../lib/crypto';
import { savedStore } from '../lib/store';

export interface OpenChoices {
  seed?: string;
  oddsRule?: OddsRule;
}

/** The id of the game session at each seat that this browser has taken. */
const seats = savedStore<Partial<Record<string, string>>>('seats', {});

const seatName = (game: Game, mode: OwnMode): string =>
  `${login.get()?.player.id ?? 'guest'}.${mode}.${game}`;

function sit(seat: string, session: Session): Session {
  seats.set({ ...seats.get(), [seat]: session.id });
  return session;
}

export async function openSession(game: Game, mode: OwnMode, opening: OpenChoices = {}) {
  const seat = seatName(game, mode);
  const { seed, oddsRule = 'form' } = opening;
  const session =
    game === 'races'
      ? await call(api.POST('/v1/races/sessions', { body: { mode, seed, oddsRule } }))
      : await call(api.POST(`/v1/${game}/sessions`, { body: { mode, seed } }));
  return sit(seat, session);
}

/** The game session that was left at this seat. A closed one still has its goodbye to show. */
export async function findSession(game: Game, mode: OwnMode): Promise<Session | null> {
  const seat = seatName(game, mode);
  const id = (mode === 'ranked' ? await openRankedId(game) : undefined) ?? seats.get()[seat];
  const session = id ? await readSession({ game, id }).catch(nullIfGone) : null;
  return session && sit(seat, session);
}

export const readSession = ({ game, id }: Pick<Session, 'game' | 'id'>): Promise<Session> =>
  call(api.GET(`/v1/${game}/sessions/{id}`, at({ id })));

export const closeSession = (session: Session): Promise<Session> =>
  call(api.POST(`/v1/${session.game}/sessions/{id}/close`, asSeen(session)));

/** Whether a new game in this one's place would throw anything away. */
export const hasProgress = ({ status, version }: Session): boolean =>
  status === 'open' && version > 0;

/** A ranked draw mixes in a seed that the server could not know when it committed to its own. */
export const drawFields = ({ mode }: Session): { clientSeed?: string } =>
  mode === 'ranked' ? { clientSeed: randomHex(8) } : {};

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
  if (Refusal.from(error).code === 'not_found') return null;
  throw error;
}
