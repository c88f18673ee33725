import { objectOf } from '../../src/core/parsers';
import { Refusal } from '../../src/core/refusal';
import { apply, legalActions, openTable } from '../../src/core/table';

/** Reads an action as a request or a record writes it. */
export function readAction(game, { type, ...body }) {
  return { type, ...objectOf(game.actionFields[type] ?? {})(body) };
}

/** Plays a game's pure rules with requests as a client writes them. `balance` is in cents. */
export function sit(game, { seed = '1', serverSeed, balance = 10_000, ...options } = {}) {
  const origin = serverSeed ? { serverSeed } : { seed };
  return {
    table: openTable(game, objectOf(game.optionFields)(options), origin, balance),
    /** What was accepted and what was finished, as a record shows them. */
    actions: [],
    rounds: [],

    play(type, body = {}) {
      const action = readAction(game, { type, ...body });
      const move = apply(game, this.table, action);
      this.table = move.table;
      this.actions.push(type === 'close' ? action : game.viewAction(action));
      if (move.finished) this.rounds.push(game.viewRound(move.finished));
      return move;
    },

    /** The code that the request is refused with. If there is none, it has been played. */
    refusal(type, body = {}) {
      try {
        this.play(type, body);
        return null;
      } catch (error) {
        if (error instanceof Refusal) return error.code;
        throw error;
      }
    },

    get legal() {
      return legalActions(game, this.table);
    },

    get view() {
      const round = game.latestRound(this.table.state);
      return { ...game.viewState(this.table.state), round: round && game.viewRound(round) };
    },
  };
}

/** A poker bet from the dollars on each hand: `spread(3, 0, 1)`. */
export function spread(...wagers) {
  return { bets: wagers.flatMap((wager, hand) => (wager > 0 ? [{ hand, wager }] : [])) };
}

const STREET = [['bet', spread(1, 1, 1, 1)], ['advance']];
const ROUNDS = {
  slots: (draw) => [['pull', { wager: 0.01, ...draw }]],
  races: (draw) => [['start', draw]],
  poker: (draw) => [['deal', draw], ...STREET, ...STREET, ...STREET],
};

/** Plays whole rounds, sending `draw` with each request that draws, and gives their views. */
export function playRounds(game, sitting, count, draw = {}) {
  return Array.from({ length: count }, () => {
    for (const [type, body] of ROUNDS[game.name](draw)) sitting.play(type, body);
    return sitting.rounds.at(-1);
  });
}
