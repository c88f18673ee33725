import { oneOf, withDefault } from '../../core/parsers';
import { enumOf, Field, INTEGER, MONEY, orNull } from '../../platform/routes/fields';
import { Parsed } from '../../platform/routes/parsed';
import { pageOf, PageQuery } from '../../platform/routes/paging';
import { type Period, PERIODS } from '../wallets/standings';

export class LeaderboardQuery extends PageQuery {
  @Parsed(withDefault(oneOf(PERIODS), 'all'), {
    ...enumOf(PERIODS),
    default: 'all',
    description: 'All time, this week from Monday, or today, in UTC.',
  })
  period!: Period;
}

export class StandingDto {
  @Field(orNull({ ...INTEGER, minimum: 1 }), '`null` only in `me`, below the top 1,000.')
  rank!: number | null;

  @Field({})
  name!: string;

  @Field(MONEY, 'Payouts minus wagers, over the rounds that count.')
  net!: string;

  @Field(INTEGER, 'How many rounds count.')
  rounds!: number;

  @Field(MONEY, 'The net of the best of them.')
  bestRound!: string;
}

export class LeaderboardDto extends pageOf(StandingDto) {
  @Field(orNull({ type: StandingDto }), '`null` without a token, or with no round that counts.')
  me!: StandingDto | null;
}
