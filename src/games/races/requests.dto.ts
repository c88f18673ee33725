import { ArrayMaxSize, ArrayMinSize, IsIn, IsInt, IsOptional, Max, Min } from 'class-validator';
import { invalid } from '../../core/input-error';
import type { Cents } from '../../core/money';
import { itemAt } from '../../core/random';
import { firstRepeat } from '../../core/values';
import { IsMoney, IsNameIn, IsNested } from '../../platform/validation/constraints';
import { About, type Examples } from '../../platform/validation/request-fields';
import { DrawDto } from '../../sessions/requests.dto';
import { MAX_WAGER } from './rules/actions';
import { MAX_LAPS, MIN_LAPS, TRACK_NAMES, type TrackName } from './rules/course';
import { type Horse, HORSES, type Order } from './rules/horses';
import { ODDS_RULES, type OddsRule } from './rules/odds';

export class RacesOptionsDto {
  static readonly examples: Examples = {
    'Odds that follow form': { mode: 'practice', seed: 42, oddsRule: 'form' },
  };

  @About('`fixed`, if absent, is always 2.00. Under `form`, odds follow the results.')
  @IsOptional()
  @IsIn(ODDS_RULES)
  oddsRule: OddsRule = 'fixed';
}

export class RaceBetRequestDto {
  static readonly examples: Examples = {
    '10.00 on Brown': { horse: 'Brown', wager: 10 },
  };

  @IsNameIn(HORSES)
  horse!: Horse;

  @IsMoney({ max: MAX_WAGER })
  wager!: Cents;
}

class RacesOutcomeInputDto {
  @About('Each horse once, the winner first.', { title: 'horses' })
  @ArrayMinSize(HORSES.length)
  @ArrayMaxSize(HORSES.length)
  @IsNameIn(HORSES, { each: true })
  order!: Order;

  static check({ order }: RacesOutcomeInputDto): void {
    refuseRepeatedHorse(order, 'order');
  }
}

export class StartRequestDto extends DrawDto {
  static readonly examples: Examples = {
    'One lap of the oval': {},
    'Three laps of the figure of eight': { laps: 3, track: 'figure_eight' },
    'Dictate the result': { outcome: { order: ['Brown', 'White', 'Blue', 'Green'] } },
  };

  @About('1 if absent.')
  @IsOptional()
  @IsInt()
  @Min(MIN_LAPS)
  @Max(MAX_LAPS)
  laps: number = MIN_LAPS;

  @About('`oval` if absent.')
  @IsOptional()
  @IsIn(TRACK_NAMES)
  track: TrackName = 'oval';

  @About('Practice only: dictates the result.')
  @IsOptional()
  @IsNested(RacesOutcomeInputDto)
  outcome?: RacesOutcomeInputDto;
}

function refuseRepeatedHorse(horses: readonly Horse[], field: string): void {
  const repeat = firstRepeat(horses);
  if (repeat >= 0)
    throw invalid(`repeats ${itemAt(horses, repeat)}: name each horse once`, field, repeat);
}
