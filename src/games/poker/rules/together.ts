import type { Together } from '../../../core/game';
import type { Bet } from './actions';
import { CHIP, STREETS } from './layout';
import { betsOn, type PokerRound, wasBetAutomatically } from './round';
import type { Poker } from './types';

const SHOWDOWN_MS = 8000;
const STREET_MS = 1000;

/** A round is four steps: the deal, the flop, the turn and the river. */
export const pokerTogether: Together<Poker> = {
  serviceActions: ['deal', 'advance'],
  lastStep: (rounds) => rounds * STREETS.length,
  stepOf: ({ rounds, state: { round } }) =>
    rounds * STREETS.length + (isInProgress(round) ? STREETS.indexOf(round.street) + 1 : 0),

  nextAction({ round }) {
    if (!isInProgress(round)) return { type: 'deal' };
    return hasBet(round)
      ? { type: 'advance' }
      : { type: 'bet', bets: betsOfAbsentee(round), automatic: true };
  },

  automaticActions: ({ round }) =>
    STREETS.filter((street) => round && wasBetAutomatically(round, street)).length,
  hasBet: ({ round }) => isInProgress(round) && hasBet(round),
  takesBets: ({ round }) => isInProgress(round),
  showMs: ({ round }) => (isInProgress(round) ? STREET_MS : SHOWDOWN_MS),
  withoutBets: (round) => ({ ...round, bets: [], wager: 0, payout: 0 }),
};

function isInProgress(round: PokerRound | null): round is PokerRound {
  return round?.status === 'in_progress';
}

function hasBet(round: PokerRound): boolean {
  return betsOn(round, round.street).length > 0;
}

/** A chip on each hand pre-flop, and after that the last street's bets again. */
function betsOfAbsentee(round: PokerRound): Bet[] {
  const last = STREETS[STREETS.indexOf(round.street) - 1];
  return last
    ? betsOn(round, last).map(({ hand, wager }) => ({ hand, wager }))
    : round.hands.map((_, hand) => ({ hand, wager: CHIP }));
}
