import type { Game } from './types';
import type { Currency } from '../lib/format';

export const GAMES: Record<Game, { name: string; title: string; currency: Currency }> = {
  slots: { name: 'Slots', title: 'Slots', currency: '$' },
  races: { name: 'Races', title: 'Horse races', currency: '£' },
  poker: { name: 'Poker', title: 'Texas Solitaire', currency: '$' },
};

/** How many of a player's ranked rounds of a game count on the leaderboards each day. */
export const COUNTED_ROUNDS = 500;
