import { ArrayMaxSize, ArrayMinSize, IsIn, IsOptional, IsString } from 'class-validator';
import type { Cents } from '../../core/money';
import type { Seed } from '../../core/seed';
import { IsMoney, IsNameIn, IsNested, IsSeed } from '../../platform/validation/constraints';
import { About, type Examples } from '../../platform/validation/request-fields';
import { DrawDto } from '../../sessions/requests.dto';
import { COMPARE_MODES, type CompareMode } from './console/compare';
import { MAX_WAGER, REEL_COUNT, type Reels, SYMBOLS } from './rules/machine';

class SlotsOutcomeInputDto {
  @About('Left to right.', { title: 'symbols' })
  @ArrayMinSize(REEL_COUNT)
  @ArrayMaxSize(REEL_COUNT)
  @IsNameIn(SYMBOLS, { each: true })
  reels!: Reels;
}

export class PullRequestDto extends DrawDto {
  static readonly examples: Examples = {
    'Wager 5.00': { wager: 5 },
    'The first pull of seed 42': { wager: '2.50', seed: 42 },
    'Dictate three alike': { wager: 1, outcome: { reels: ['Bars', 'Bars', 'Bars'] } },
  };

  @IsMoney({ max: MAX_WAGER })
  wager!: Cents;

  @About('Practice only: dictates the result.')
  @IsOptional()
  @IsNested(SlotsOutcomeInputDto)
  outcome?: SlotsOutcomeInputDto;
}

export class TranscriptRequestDto {
  static readonly examples: Examples = {
    'What a program must print': { seed: 42, input: '5\nno\n' },
    "Grade a program's output": {
      seed: 42,
      input: '5\nno\n',
      output: 'Welcome to Slots\n',
      compare: 'lenient',
    },
  };

  @IsSeed()
  seed!: Seed;

  @About('Standard input, whole.')
  @IsString()
  input!: string;

  @About('What a program printed, to be graded.')
  @IsOptional()
  @IsString()
  output?: string;

  @About('`exact` if absent. `lenient` ignores letter case, spacing and blank lines.')
  @IsOptional()
  @IsIn(COMPARE_MODES)
  compare: CompareMode = 'exact';
}
