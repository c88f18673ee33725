import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsOptional } from 'class-validator';
import { type Seed, seed } from '../../core/seed';
import { expected, type Parser } from '../../core/values';
import { Field, INTEGER, orNull, SEED } from '../../platform/routes/fields';
import { IsFormat, IsIntText } from '../../platform/validation/constraints';
import { SEED_PATTERN } from '../../platform/validation/patterns';
import type { LineVerdict } from './console/compare';
import { transcript } from './console/transcript';
import { MATCHES, type Matches } from './rules/machine';
import {
  DEFAULT_SEARCH_LIMIT,
  MAX_SEARCH_LIMIT,
  MAX_SEARCH_PULLS,
  searchSeeds,
  type SeedSearch,
} from './rules/seed-search';

class LineVerdictDto implements LineVerdict {
  @Field({})
  matches!: boolean;

  @Field(orNull(INTEGER), "The first line that differs, from 1, in the program's output.")
  line!: number | null;

  @Field(orNull({ type: String }), '`null` also where the right output has ended.')
  expected!: string | null;

  @Field(orNull({ type: String }), "`null` also where the program's output has ended.")
  actual!: string | null;
}

export class TranscriptDto implements ReturnType<typeof transcript> {
  @Field({}, 'What the console game prints.')
  output!: string;

  @Field(orNull({ type: LineVerdictDto }), '`null` when no `output` was sent.')
  verdict!: LineVerdictDto | null;
}

const PATTERN = `^[${MATCHES.join('')}](,[${MATCHES.join('')}]){0,${MAX_SEARCH_PULLS - 1}}$`;

const matchList: Parser<Matches[]> = (value) => {
  const written = typeof value === 'string' ? value.replaceAll(' ', '') : '';
  if (!new RegExp(PATTERN).test(written)) {
    throw expected(
      `1 to ${MAX_SEARCH_PULLS} of 0, 2 and 3 with commas between, such as 0,2,3`,
      value,
    );
  }
  return written.split(',').map((count) => Number(count) as Matches);
};

export class SeedQuery implements SeedSearch {
  @ApiProperty({ description: 'How many reels match on each of the first pulls.' })
  @IsFormat(matchList, { type: String, pattern: PATTERN, example: '0,2,3' })
  matches!: Matches[];

  @ApiPropertyOptional({
    description: 'The first seed to try.',
    default: '0',
  })
  @IsOptional()
  @IsFormat(seed, { type: String, pattern: SEED_PATTERN })
  from: Seed = '0';

  @ApiPropertyOptional({ description: 'The most seeds to give.', default: DEFAULT_SEARCH_LIMIT })
  @IsOptional()
  @IsIntText(1, MAX_SEARCH_LIMIT)
  limit: number = DEFAULT_SEARCH_LIMIT;
}

export class FoundSeedsDto implements ReturnType<typeof searchSeeds> {
  @Field({ type: [String] }, 'Ascending. A rare pattern may give none before `nextFrom`.')
  seeds!: Seed[];

  @Field(orNull(SEED), 'Send it as `from` to search on. `null` past the last seed.')
  nextFrom!: Seed | null;
}
