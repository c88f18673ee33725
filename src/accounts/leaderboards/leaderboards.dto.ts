import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsISO8601, IsOptional, Matches } from 'class-validator';
import { invalid } from '../../core/input-error';
import { formatMoney } from '../../core/money';
import { Field, INTEGER, MONEY, orNull } from '../../platform/routes/fields';
import { pageOf, PageQuery } from '../../platform/routes/paging';
import { IsOneOf } from '../../platform/validation/constraints';
import { type Period, PERIODS } from '../wallets/standings';
import type { Standing } from './standings.repository';

const DATE = /^[12]\d{3}-\d\d-\d\d$/;
const A_DATE = { message: 'must be a date, such as 2027-01-31' };

export class LeaderboardQuery extends PageQuery {
  @ApiPropertyOptional({
    description:
      'All time, a week from Monday, or a day, in UTC. If absent it is `all`, or with a `date` that day.',
  })
  @IsOptional()
  @IsOneOf(PERIODS)
  period?: Period;

  @ApiPropertyOptional({
    description: 'Any day of the week, or the day, to read. Today if absent.',
    format: 'date',
    pattern: DATE.source,
  })
  @IsOptional()
  @IsISO8601({ strict: true }, A_DATE)
  @Matches(DATE, A_DATE)
  date?: string;

  static check({ period, date }: LeaderboardQuery): void {
    if (date !== undefined && period === 'all')
      throw invalid('goes with the period day or week, not all', 'date');
  }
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

export function viewStanding({ rank, name, net, rounds, bestRound }: Standing): StandingDto {
  return { rank, name, net: formatMoney(net), rounds, bestRound: formatMoney(bestRound) };
}
