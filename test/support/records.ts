import { hashServerSeed } from '../../src/core/hmac-random';
import { playRounds, sit } from './sitting';

const SERVER_SEED = 'c0ffee00'.repeat(8);

/** Plays so many rounds, closes, and writes the record as the service exports it. */
export function playedRecord(game, { mode = 'practice', rounds }) {
  const ranked = mode === 'ranked';
  const origin = ranked ? { serverSeed: SERVER_SEED } : { seed: '42' };
  const sitting = sit(game, { ...origin, ...game.sample.options, balance: null });
  playRounds(game, sitting, rounds);
  sitting.play('close');
  return {
    game: game.name,
    rulesVersion: game.rulesVersion,
    seed: ranked ? null : '42',
    fairness: ranked ? { serverSeedHash: hashServerSeed(SERVER_SEED), ...origin } : null,
    bankroll: ranked ? null : '1000000.00',
    ...game.sample.options,
    actions: sitting.actions,
    rounds: sitting.rounds,
  };
}
