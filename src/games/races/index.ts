import { NoFieldsDto } from '../../platform/validation/request-fields';
import type { GameDefinition } from '../../sessions/game-definition';
import { RaceBetRequestDto, RacesOptionsDto, StartRequestDto } from './requests.dto';
import { type Races, races as rules } from './rules/races';

export const races: GameDefinition<Races> = {
  ...rules,
  tags: { Races: 'Four horses. Place bets, start the race, then animate its timeline.' },
  options: RacesOptionsDto,
  requests: { bet: RaceBetRequestDto, withdraw: NoFieldsDto, start: StartRequestDto },
  sample: {
    options: { oddsRule: 'form' },
    actions: [
      { type: 'bet', horse: 'Green', wager: 9 },
      { type: 'withdraw' },
      { type: 'bet', horse: 'Blue', wager: 2.33 },
      { type: 'bet', horse: 'Brown', wager: 1 },
      { type: 'start', laps: 2 },
      { type: 'start' },
    ],
  },
  loadModule: () => (require('./races.module') as typeof import('./races.module')).RacesModule,
};
