import * as GAMES from '../../src/games';
import { uuidOf } from './api';
import { playRounds, sit } from './sitting';

const SERVER_SEED = 'a'.repeat(64);

/** Opens a ranked game session, and swaps its secret for a known one so that a test knows the draws. */
export async function openRigged(api, player, game, serverSeed = SERVER_SEED) {
  const session = await player.open(game);
  await api.sql('UPDATE game_sessions SET generator = $2::text::json WHERE id = $1', [
    uuidOf(session.id),
    JSON.stringify({ mode: 'ranked', serverSeed }),
  ]);
  return session;
}

/** The first round of a rigged game session that is played without a client seed. */
export function firstRound(game) {
  return playRounds(GAMES[game], sit(GAMES[game], { serverSeed: SERVER_SEED }), 1)[0];
}

/** One ranked race that the player wins or loses, for a net of exactly `dollars`. */
export async function winAtRaces(api, player, dollars) {
  const session = await openRigged(api, player, 'races');
  const { horse } = firstRound('races').results[dollars > 0 ? 0 : 1];
  await session.play('bet', { horse, wager: Math.abs(dollars) });
  return session.play('start');
}
