import { Field, INTEGER, ListOf } from '../../platform/routes/fields';
import type { Examples } from '../../platform/routes/traits';
import { Parsed } from '../../platform/routes/parsed';
import { CARD_SPELLINGS, cardsInput, HAND_INDEX, HandRankDto, handsInput } from './cards.dto';
import { type Card, DECK_SIZE } from './engine/cards';
import { PokerBetDto } from './poker.dto';
import { EXAMPLE_HANDS, FOUR_HANDS } from './requests.dto';
import { BOARD_SIZE, HAND_COUNT, HOLE_CARDS, type Layout } from './rules/layout';
import {
  ADVICE_FIELDS,
  type AdviceRequest,
  EVALUATION_FIELDS,
  MAX_EVALUATED_HANDS,
  ODDS_FIELDS,
  ODDS_HANDS,
} from './rules/tools';

const FLOP = ['Ad', '6c', '6d'];

export class EvaluationRequestDto implements Layout {
  static readonly examples: Examples = {
    showdown: {
      summary: 'A showdown',
      value: { hands: EXAMPLE_HANDS.slice(0, 2), board: [...FLOP, '9d', '2s'] },
    },
    single: { summary: 'One hand of five', value: { hands: [['As', 'Ks', 'Qs', 'Js', 'Ts']] } },
  };

  @Parsed(EVALUATION_FIELDS.hands, {
    ...handsInput(1, MAX_EVALUATED_HANDS, cardsInput(0, DECK_SIZE)),
    description: `Each hand, with the board, is 5 to 52 cards. ${CARD_SPELLINGS}`,
  })
  hands!: Card[][];

  @Parsed(EVALUATION_FIELDS.board, {
    ...cardsInput(0, DECK_SIZE),
    description: 'Cards that all hands share.',
  })
  board!: Card[];
}

export class EvaluationDto {
  @ListOf(HandRankDto)
  hands!: HandRankDto[];

  @Field({ ...INTEGER, isArray: true }, 'The index of every hand that ties for best.')
  winners!: number[];
}

export class OddsRequestDto implements Layout {
  static readonly examples: Examples = {
    preflop: { summary: 'Before the flop', value: { hands: EXAMPLE_HANDS } },
    flop: {
      summary: 'Two hands on the flop',
      value: { hands: EXAMPLE_HANDS.slice(0, 2), board: FLOP },
    },
  };

  @Parsed(ODDS_FIELDS.hands, {
    ...handsInput(ODDS_HANDS.min, ODDS_HANDS.max, cardsInput(HOLE_CARDS, HOLE_CARDS)),
    description: CARD_SPELLINGS,
  })
  hands!: Card[][];

  @Parsed(ODDS_FIELDS.board, {
    ...cardsInput(0, BOARD_SIZE.river),
    description: '0, 3, 4 or 5 cards.',
  })
  board!: Card[];
}

class HandOddsDto {
  @Field(INTEGER, 'Boards that it wins alone.')
  wins!: number;

  @Field(INTEGER, 'Boards on which it shares the win.')
  ties!: number;

  @Field({ minimum: 0, maximum: 1 }, '(wins + ties) / boards.')
  chance!: number;
}

export class OddsDto {
  @Field(INTEGER, 'How many ways the board can be completed.')
  boards!: number;

  @ListOf(HandOddsDto)
  hands!: readonly HandOddsDto[];
}

export class AdviceRequestDto implements AdviceRequest {
  static readonly examples: Examples = {
    preflop: { summary: 'Before the flop', value: { hands: EXAMPLE_HANDS } },
    flop: {
      summary: 'On the flop, with two hands backed',
      value: { hands: EXAMPLE_HANDS, board: FLOP, eligible: [0, 2] },
    },
  };

  @Parsed(ADVICE_FIELDS.hands, { ...FOUR_HANDS, description: CARD_SPELLINGS })
  hands!: Card[][];

  @Parsed(ADVICE_FIELDS.board, {
    ...cardsInput(0, BOARD_SIZE.turn),
    description: '0, 3 or 4 cards.',
  })
  board!: Card[];

  @Parsed(ADVICE_FIELDS.eligible, {
    ...handsInput(1, HAND_COUNT, HAND_INDEX),
    description: 'The hands that may be backed. Required with a board.',
  })
  eligible?: number[];
}

export class AdviceDto {
  @ListOf(PokerBetDto, 'The best bets for this street.')
  bets!: PokerBetDto[];

  @Field({}, "The exact expected net, in dollars, of this and the later streets' bets played best.")
  expectedNet!: number;
}
