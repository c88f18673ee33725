import { CLOSE } from '../../src/core/game';
import { hashServerSeed } from '../../src/core/hmac-random';
import { apply, openTable } from '../../src/core/table';

const SERVER_SEED = 'c0ffee00'.repeat(8);
const BACK_TWO = [0, 3].map((hand) => ({ hand, wager: 200 }));
const STREET = [{ type: 'bet', bets: BACK_TWO }, { type: 'advance' }];

const ONE_ROUND = {
  slots: [{ type: 'pull', wager: 1 }],
  races: [
    { type: 'bet', horse: 'Blue', wager: 250 },
    { type: 'start', laps: 2, track: 'figure_eight' },
  ],
  poker: [{ type: 'deal' }, ...STREET, ...STREET, ...STREET],
};

/** Plays so many rounds, closes, and writes the record as the service exports it. */
export function playedRecord(game, { mode = 'practice', rounds }) {
  const ranked = mode === 'ranked';
  const options = game.name === 'races' ? { oddsRule: 'form' } : {};
  const actions = [...Array(rounds).fill(ONE_ROUND[game.name]).flat(), CLOSE];
  const origin = ranked ? { serverSeed: SERVER_SEED } : { seed: '42' };
  let table = openTable(game, options, origin, null);
  const finished = actions.flatMap((action) => {
    const move = apply(game, table, action);
    table = move.table;
    return move.finished ? [game.viewRound(move.finished)] : [];
  });
  return {
    game: game.name,
    rulesVersion: 1,
    seed: ranked ? null : '42',
    fairness: ranked ? { serverSeedHash: hashServerSeed(SERVER_SEED), ...origin } : null,
    bankroll: ranked ? null : '1000000.00',
    ...options,
    actions: actions.map((action) => (action === CLOSE ? action : game.viewAction(action))),
    rounds: finished,
  };
}
