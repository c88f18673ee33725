import { createStore, savedStore } from '../lib/store';
import type { OwnMode, Player } from './types';

export interface Login {
  readonly token: string;
  readonly player: Pick<Player, 'id' | 'name'>;
}

export const login = savedStore<Login | null>('login', null);

/** How a player who is logged in wants to play. Guests always practise. */
export const chosenMode = savedStore<OwnMode>('mode', 'ranked');

/** Whether the service has turned down the saved token. */
export const loginExpired = createStore(false);
