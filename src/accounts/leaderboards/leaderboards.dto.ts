import { IsIn, IsOptional } from 'class-validator';
import { formatMoney } from '../../core/money';
import { Field, INTEGER, MONEY, orNull } from '../../platform/routes/fields';
import { pageOf, PageQuery } from '../../platform/routes/paging';
import { About } from '../../platform/validation/request-fields';
import { type Period, PERIODS } from '../wallets/standings';
import type { Standing } from './standings.repository';

export class LeaderboardQuery extends PageQuery {
  @About('All time, this week from Monday, or today, in UTC.')
  @IsOptional()
  @IsIn(PERIODS)
  period: Period = 'all';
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
