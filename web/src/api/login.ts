import { createStore, savedStore, tabStore } from '../lib/store';
import type { OwnMode, Player } from './types';

export interface Login {
  readonly token: string;
  readonly player: Pick<Player, 'id' | 'name'>;
}

export const login = savedStore<Login | null>('login', null);

/** How a player who is logged in wants to play. Guests always practise. */
export const chosenMode = tabStore<OwnMode>('mode', 'ranked');

/** Why the visitor is no longer logged in, until they have read it. */
export const loginNotice = createStore<string | null>(null);
