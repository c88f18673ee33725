import type { GameDefinition } from '../../sessions/game-definition';
import { SEED_SEARCH, TRANSCRIPT } from './jobs';
import { PullRequestDto } from './requests.dto';
import { type Slots, slots as rules } from './rules/slots';

export const slots: GameDefinition<Slots> = {
  ...rules,
  tags: { Slots: 'Three reels. Two alike pay twice the wager, and three pay five times.' },
  requests: { pull: PullRequestDto },
  jobs: [TRANSCRIPT, SEED_SEARCH],
  sample: {
    actions: [
      { type: 'pull', wager: 1.5 },
      { type: 'pull', wager: '0.25' },
    ],
  },
};
