import type { Together } from '../../../core/game';
import { MIN_LAPS } from './course';
import { timelineOf } from './timeline';
import type { Races } from './types';

/** A pause after the last horse has stopped, so that the result can be read. */
const RESULT_MS = 4000;

/** Step 1 opens the betting, and each later step runs a race. */
export const racesTogether: Together<Races> = {
  serviceActions: ['start'],
  lastStep: (rounds) => rounds + 1,
  stepOf: ({ rounds }) => rounds + 1,
  nextAction: () => ({ type: 'start', laps: MIN_LAPS, track: 'oval' }),
  hasBet: ({ bets }) => bets.length > 0,
  takesBets: () => true,
  showMs: ({ lastRace }) => (lastRace ? timelineOf(lastRace).durationMs + RESULT_MS : 0),
  withoutBets: (race) => race,
};
