import { expected, integerText, type Parser, withDefault } from '../../core/parsers';
import { type Seed, seed } from '../../core/seed';
import {
  described,
  enumOf,
  Field,
  INTEGER,
  orNull,
  SEED,
  SEED_INPUT,
  SEED_SPELLINGS,
} from '../../platform/routes/fields';
import type { Examples } from '../../platform/routes/traits';
import { Parsed } from '../../platform/routes/parsed';
import {
  COMPARE_MODES,
  type CompareMode,
  type LineVerdict,
  type Transcript,
  TRANSCRIPT_FIELDS,
  type TranscriptRequest,
} from './console/transcript';
import { MATCHES, type Matches } from './rules/machine';
import {
  DEFAULT_SEARCH_LIMIT,
  type FoundSeeds,
  MAX_SEARCH_LIMIT,
  MAX_SEARCH_PULLS,
  type SeedSearch,
} from './rules/seed-search';

export class TranscriptRequestDto implements TranscriptRequest {
  static readonly examples: Examples = {
    expected: { summary: 'What a program must print', value: { seed: 42, input: '5\nno\n' } },
    graded: {
      summary: "Grade a program's output",
      value: { seed: 42, input: '5\nno\n', output: 'Welcome to Slots\n', compare: 'lenient' },
    },
  };

  @Parsed(TRANSCRIPT_FIELDS.seed, described(SEED_INPUT, SEED_SPELLINGS))
  seed!: Seed;

  @Parsed(TRANSCRIPT_FIELDS.input, { description: 'Standard input, whole.' })
  input!: string;

  @Parsed(TRANSCRIPT_FIELDS.output, { description: 'What a program printed, to be graded.' })
  output?: string;

  @Parsed(
    TRANSCRIPT_FIELDS.compare,
    described(
      enumOf(COMPARE_MODES),
      '`exact` if absent. `lenient` ignores letter case, spacing and blank lines.',
    ),
  )
  compare!: CompareMode;
}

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

export class TranscriptDto implements Transcript {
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
  @Parsed(matchList, {
    type: String,
    pattern: PATTERN,
    example: '0,2,3',
    description: 'How many reels match on each of the first pulls.',
  })
  matches!: Matches[];

  @Parsed(withDefault(seed, '0'), {
    ...SEED,
    example: undefined,
    default: '0',
    description: 'The first seed to try.',
  })
  from!: Seed;

  @Parsed(withDefault(integerText(1, MAX_SEARCH_LIMIT), DEFAULT_SEARCH_LIMIT), {
    ...INTEGER,
    minimum: 1,
    maximum: MAX_SEARCH_LIMIT,
    default: DEFAULT_SEARCH_LIMIT,
    description: 'The most seeds to give.',
  })
  limit!: number;
}

export class FoundSeedsDto implements FoundSeeds {
  @Field({ type: [String] }, 'Ascending. A rare pattern may give none before `nextFrom`.')
  seeds!: Seed[];

  @Field(orNull(SEED), 'Send it as `from` to search on. `null` past the last seed.')
  nextFrom!: Seed | null;
}
