import type { Job } from '../../platform/workers/job';
import { advise } from './rules/advice';
import type { Position } from './rules/choices';
import { review } from './rules/review';
import type { PokerRound } from './rules/round';
import { expectedLosses } from './rules/skill';
import { viewBet } from './rules/views';

export const ADVICE: Job<Position> = {
  name: 'poker advice',
  run(position) {
    const { bets, expectedNet } = advise(position);
    return { bets: bets.map(viewBet), expectedNet };
  },
};

export const REVIEW: Job<PokerRound> = { name: 'poker review', run: review };
export const SKILL: Job<readonly PokerRound[]> = { name: 'poker skill', run: expectedLosses };
