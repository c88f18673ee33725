import type { Cents } from '../../core/money';
import { Field, MONEY_INPUT } from '../../platform/routes/fields';
import type { Examples } from '../../platform/routes/traits';
import { Parsed } from '../../platform/routes/parsed';
import { DrawDto } from '../../sessions/session.dto';
import { CARD_SPELLINGS, cardsInput, HAND_INDEX, handsInput } from './cards.dto';
import {
  type Bet,
  BETS_FIELDS,
  type BetsRequest,
  DEAL_FIELDS,
  type DealRequest,
} from './rules/actions';
import { BOARD_SIZE, HAND_COUNT, HOLE_CARDS, type Layout } from './rules/layout';

export const FOUR_HANDS = handsInput(HAND_COUNT, HAND_COUNT, cardsInput(HOLE_CARDS, HOLE_CARDS));

export const EXAMPLE_HANDS = [
  ['As', 'Ah'],
  ['Kd', 'Qd'],
  ['8c', '7c'],
  ['5h', '5s'],
];

class PokerOutcomeInputDto implements Layout {
  @Field(FOUR_HANDS, CARD_SPELLINGS)
  hands!: Layout['hands'];

  @Field(cardsInput(BOARD_SIZE.river, BOARD_SIZE.river), 'The flop, the turn and the river.')
  board!: Layout['board'];
}

export class DealRequestDto extends DrawDto implements DealRequest {
  static readonly examples: Examples = {
    deal: { summary: 'Deal', value: {} },
    seeded: { summary: 'The first deal of seed 42', value: { seed: 42 } },
    dictated: {
      summary: 'Dictate the cards',
      value: { outcome: { hands: EXAMPLE_HANDS, board: ['Ad', '6c', '6d', '9h', '2s'] } },
    },
  };

  @Parsed(DEAL_FIELDS.outcome, {
    type: PokerOutcomeInputDto,
    description: 'Practice only: dictates the cards.',
  })
  outcome?: PokerOutcomeInputDto;
}

class PokerBetInputDto implements Bet {
  @Field(HAND_INDEX)
  hand!: number;

  @Field(MONEY_INPUT, 'Whole dollars, from 1 to 4.')
  wager!: Cents;
}

export class PokerBetsRequestDto implements BetsRequest {
  static readonly examples: Examples = {
    one: { summary: 'All on the first hand', value: { bets: [{ hand: 0, wager: 4 }] } },
    two: {
      summary: 'Spread over two hands',
      value: {
        bets: [
          { hand: 0, wager: 3 },
          { hand: 1, wager: 1 },
        ],
      },
    },
  };

  @Parsed(BETS_FIELDS.bets, {
    type: [PokerBetInputDto],
    minItems: 1,
    maxItems: HAND_COUNT,
    description: 'Each hand at most once. The wagers add up to 4.',
  })
  bets!: PokerBetInputDto[];
}
