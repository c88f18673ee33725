import { type Cents, formatMoney } from '../../core/money';
import {
  described,
  enumOf,
  Field,
  INTEGER,
  ListOf,
  MONEY,
  MONEY_INPUT,
  MONEY_SPELLINGS,
  orNull,
} from '../../platform/routes/fields';
import type { Examples } from '../../platform/routes/traits';
import { Parsed } from '../../platform/routes/parsed';
import { DrawDto, RoundDto, RulesDto, SessionDto, SHARED_RULES } from '../../sessions/session.dto';
import { PULL_FIELDS, type PullRequest } from './rules/actions';
import {
  LOSS_LIMIT,
  MATCHES,
  type Matches,
  MAX_WAGER,
  PAYS,
  REEL_COUNT,
  type Reels,
  type ReelSymbol,
  returnToPlayer,
  SYMBOLS,
} from './rules/machine';

const SYMBOL_LIST = { ...enumOf(SYMBOLS), isArray: true };
const REELS = { ...SYMBOL_LIST, minItems: REEL_COUNT, maxItems: REEL_COUNT };
const MATCH_COUNT = { ...INTEGER, enum: [...MATCHES] };

class SlotsOutcomeInputDto {
  @Field(REELS, 'Left to right, in any letter case.')
  reels!: Reels;
}

export class PullRequestDto extends DrawDto implements PullRequest {
  static readonly examples: Examples = {
    pull: { summary: 'Wager 5.00', value: { wager: 5 } },
    seeded: { summary: 'The first pull of seed 42', value: { wager: '2.50', seed: 42 } },
    dictated: {
      summary: 'Dictate three alike',
      value: { wager: 1, outcome: { reels: ['Bars', 'Bars', 'Bars'] } },
    },
  };

  @Parsed(
    PULL_FIELDS.wager,
    described(MONEY_INPUT, `From 0.01 to ${formatMoney(MAX_WAGER)}. ${MONEY_SPELLINGS}`),
  )
  wager!: Cents;

  @Parsed(PULL_FIELDS.outcome, {
    type: SlotsOutcomeInputDto,
    description: 'Practice only: dictates the result.',
  })
  outcome?: SlotsOutcomeInputDto;
}

export class SlotsRoundDto extends RoundDto {
  @Field(REELS)
  reels!: Reels;

  @Field(MATCH_COUNT, 'How many reels are alike.')
  matches!: Matches;
}

export class SlotsSessionDto extends SessionDto {
  @Field(enumOf(['slots']))
  game!: 'slots';

  @Field(orNull({ type: SlotsRoundDto }), 'The last pull.')
  round!: SlotsRoundDto | null;

  @Field(REELS, 'What the machine shows now.')
  reels!: Reels;
}

class PayLineDto {
  @Field(MATCH_COUNT)
  matches!: Matches;

  @Field(INTEGER, 'Times the wager, the stake included.')
  pays!: number;
}

export class SlotsRulesDto extends RulesDto {
  @Field(SYMBOL_LIST, 'On each reel, equally likely.')
  symbols!: readonly ReelSymbol[];

  @Field(MONEY)
  minWager!: string;

  @Field(MONEY)
  maxWager!: string;

  @Field(MONEY, 'A game session closes once it has lost more than this.')
  lossLimit!: string;

  @ListOf(PayLineDto)
  payTable!: PayLineDto[];

  @Field({}, 'The share of wagers that is paid back, on average.')
  returnToPlayer!: number;
}

export const SLOTS_RULES: SlotsRulesDto = {
  ...SHARED_RULES,
  symbols: SYMBOLS,
  minWager: formatMoney(1),
  maxWager: formatMoney(MAX_WAGER),
  lossLimit: formatMoney(LOSS_LIMIT),
  payTable: MATCHES.map((matches) => ({ matches, pays: PAYS[matches] })),
  returnToPlayer: returnToPlayer(),
};
