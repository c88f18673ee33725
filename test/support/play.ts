import * as GAMES from '../../src/games';

export const GAME_NAMES = Object.keys(GAMES);

/** A game's sample play, with `draw` added to the first action that draws. */
export function sampleOf({ sample, drawsOn }, draw = {}) {
  const first = sample.actions.findIndex(({ type }) => type === drawsOn);
  return sample.actions.map((action, index) => (index === first ? { ...action, ...draw } : action));
}

/** Plays the sample and then its first action again, which in most games leaves money at stake. */
export async function playSample(game, session, draw = {}) {
  for (const { type, ...body } of [...sampleOf(GAMES[game], draw), GAMES[game].sample.actions[0]]) {
    await session.play(type, body);
  }
}
