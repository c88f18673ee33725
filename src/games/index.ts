import type { Game, GameName } from '../core/game';
import { poker } from './poker/rules/poker';
import { races } from './races/rules/races';
import { slots } from './slots/rules/slots';

export const GAMES = { slots, races, poker } as const satisfies Record<GameName, Game>;
