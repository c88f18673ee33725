import {
  ArrayMaxSize,
  ArrayMinSize,
  IsIn,
  IsInt,
  IsOptional,
  Max,
  Min,
  ValidateIf,
} from 'class-validator';
import { invalid } from '../../core/input-error';
import type { Cents } from '../../core/money';
import { itemAt } from '../../core/random';
import { expected, firstRepeat, isAbsent } from '../../core/values';
import { IsMoney, IsNameIn, IsNested } from '../../platform/validation/constraints';
import { About, type Examples, type RequestClass } from '../../platform/validation/request-fields';
import { DrawDto } from '../../sessions/requests.dto';
import { type Bet, MAX_WAGER } from './rules/actions';
import { BET_KINDS, type BetKind, TERMS } from './rules/book';
import { type Course, MAX_LAPS, MIN_LAPS, TRACK_NAMES, type TrackName } from './rules/course';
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
    '10.00 on Brown to win': { horse: 'Brown', wager: 10 },
    'Blue in the first two': { kind: 'place', horse: 'Blue', wager: 5 },
    'The first three, in order': { kind: 'trifecta', horses: ['Green', 'Brown', 'Blue'], wager: 1 },
  };

  @About(
    '`win` if absent. `place` is in the first two, `show` in the first three, `exacta` the first two in order, and `trifecta` the first three in order.',
  )
  @IsOptional()
  @IsNameIn(BET_KINDS)
  kind: BetKind = 'win';

  @About('Send this or `horses`.', { required: false, nullable: true })
  @ValidateIf(
    ({ kind, horse, horses }: RaceBetRequestDto) => !isAbsent(horse) || isAbsent(horses ?? kind),
  )
  @IsNameIn(HORSES)
  horse?: Horse;

  @About('As many as the kind names, in finishing order.')
  @IsOptional()
  @ArrayMinSize(1)
  @ArrayMaxSize(TERMS.trifecta.horses)
  @IsNameIn(HORSES, { each: true })
  horses?: readonly Horse[];

  @IsMoney({ max: MAX_WAGER })
  wager!: Cents;

  static check({ kind, horse, horses }: RaceBetRequestDto): void {
    const count = TERMS[kind].horses;
    if (horse && horses) throw invalid('cannot go with horse: send one or the other', 'horses');
    if (count === 1 && !horses && !horse)
      throw expected(`one of ${HORSES.join(', ')}`, horse).under('horse');
    if (count !== (horses?.length ?? 1)) {
      throw invalid(
        `must list ${count} for this ${kind} bet, not ${horses?.length ?? 'be left out'}`,
        'horses',
      );
    }
    refuseRepeatedHorse(horses ?? [], 'horses');
  }

  static canonical({ kind, horse, horses = [], wager }: RaceBetRequestDto): Omit<Bet, 'type'> {
    const named = horses.length > 1 ? { horses } : { horse: horse ?? horses[0] };
    return { ...(kind !== 'win' && { kind }), ...named, wager };
  }
}

export class WithdrawRequestDto {
  @About('The one bet to take back. Without it, all are.')
  @IsOptional()
  @IsInt()
  @Min(1)
  number?: number;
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

/** Adds where and how far a race is run, which a contest sets once for all its races. */
export function withCourse<Dto extends object>(Base: RequestClass<Dto>) {
  class CourseDto extends (Base as RequestClass) {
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
  }
  return CourseDto as RequestClass<Dto & Course>;
}

export class StartRequestDto extends withCourse(DrawDto) {
  static override readonly examples: Examples = {
    'One lap of the oval': {},
    'Three laps of the figure of eight': { laps: 3, track: 'figure_eight' },
    'Dictate the result': { outcome: { order: ['Brown', 'White', 'Blue', 'Green'] } },
  };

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
