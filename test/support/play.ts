import { finishHand } from './client';

const SPREAD = {
  bets: [
    { hand: 0, wager: 3 },
    { hand: 2, wager: 1 },
  ],
};

/** A short sitting with every kind of action. `draw` goes with the first request that draws. */
export const SITTINGS = {
  async slots(session, draw = {}) {
    await session.play('pull', { wager: 1.5, ...draw });
    await session.play('pull', { wager: '0.25' });
  },
  async races(session, draw = {}) {
    await session.play('bet', { horse: 'Green', wager: 9 });
    await session.play('withdraw');
    await session.play('bet', { horse: 'Blue', wager: 2.33 });
    await session.play('bet', { horse: 'Brown', wager: 1 });
    await session.play('start', { laps: 2, ...draw });
    await session.play('start');
    await session.play('bet', { horse: 'White', wager: 4 });
  },
  async poker(session, draw = {}) {
    await session.play('deal', draw);
    await finishHand(session, SPREAD);
    await session.play('deal');
    await session.play('bet', SPREAD);
  },
};

export const GAME_NAMES = Object.keys(SITTINGS);
