import { type Cents, formatMoney } from '../../core/money';
import {
  described,
  enumOf,
  Field,
  INTEGER,
  MONEY_INPUT,
  MONEY_SPELLINGS,
} from '../../platform/routes/fields';
import type { Examples } from '../../platform/routes/traits';
import { Parsed } from '../../platform/routes/parsed';
import { DrawDto, OpenRequestDto } from '../../sessions/session.dto';
import {
  type Bet,
  BET_FIELDS,
  MAX_WAGER,
  OPTION_FIELDS,
  START_FIELDS,
  type StartRequest,
} from './rules/actions';
import { MAX_LAPS, MIN_LAPS, TRACK_NAMES, type TrackName } from './rules/course';
import { type Horse, HORSES, type Order } from './rules/horses';
import { ODDS_RULES, type OddsRule } from './rules/odds';

export class OpenRacesRequestDto extends OpenRequestDto {
  static override readonly examples: Examples = {
    ...OpenRequestDto.examples,
    form: {
      summary: 'Odds that follow form',
      value: { mode: 'practice', seed: 42, oddsRule: 'form' },
    },
  };

  @Parsed(
    OPTION_FIELDS.oddsRule,
    described(
      enumOf(ODDS_RULES),
      '`fixed`, if absent, is always 2.00. Under `form`, odds follow the results.',
    ),
  )
  oddsRule!: OddsRule;
}

export class RaceBetRequestDto implements Bet {
  static readonly examples: Examples = {
    bet: { summary: '10.00 on Brown', value: { horse: 'Brown', wager: 10 } },
  };

  @Parsed(BET_FIELDS.horse, described(enumOf(HORSES), 'In any letter case.'))
  horse!: Horse;

  @Parsed(
    BET_FIELDS.wager,
    described(MONEY_INPUT, `From 0.01 to ${formatMoney(MAX_WAGER)}. ${MONEY_SPELLINGS}`),
  )
  wager!: Cents;
}

class RacesOutcomeInputDto {
  @Field(
    { ...enumOf(HORSES), isArray: true, minItems: HORSES.length, maxItems: HORSES.length },
    'Each horse once, the winner first.',
  )
  order!: Order;
}

export class StartRequestDto extends DrawDto implements StartRequest {
  static readonly examples: Examples = {
    start: { summary: 'One lap of the oval', value: {} },
    long: {
      summary: 'Three laps of the figure of eight',
      value: { laps: 3, track: 'figure_eight' },
    },
    dictated: {
      summary: 'Dictate the result',
      value: { outcome: { order: ['Brown', 'White', 'Blue', 'Green'] } },
    },
  };

  @Parsed(START_FIELDS.laps, {
    ...INTEGER,
    minimum: MIN_LAPS,
    maximum: MAX_LAPS,
    description: '1 if absent.',
  })
  laps!: number;

  @Parsed(START_FIELDS.track, described(enumOf(TRACK_NAMES), '`oval` if absent.'))
  track!: TrackName;

  @Parsed(START_FIELDS.outcome, {
    type: RacesOutcomeInputDto,
    description: 'Practice only: dictates the result.',
  })
  outcome?: RacesOutcomeInputDto;
}
