import { ArrayMaxSize, ArrayMinSize, IsArray, IsOptional } from 'class-validator';
import { invalid } from '../../core/input-error';
import { expected } from '../../core/values';
import { Field, INTEGER, ListOf } from '../../platform/routes/fields';
import { About, type Examples } from '../../platform/validation/request-fields';
import { IsCards } from './card-constraints';
import { HandRankDto } from './cards.dto';
import type { Card } from './engine/cards';
import { HAND_SIZE } from './engine/pattern';
import { PokerBetDto } from './poker.dto';
import { EXAMPLE_HANDS, FourHandsDto } from './requests.dto';
import { refuseRepeatedCards } from './rules/card-input';
import {
  BETTING_STREETS,
  BOARD_SIZE,
  HAND_COUNT,
  HOLE_CARDS,
  type Layout,
  STREETS,
} from './rules/layout';

/** As many as a deck can deal two cards to, beside a board. */
const MAX_EVALUATED_HANDS = 23;
const MAX_ODDS_HANDS = 10;

const FLOP = ['Ad', '6c', '6d'];

export class EvaluationRequestDto implements Layout {
  static readonly examples: Examples = {
    'A showdown': { hands: EXAMPLE_HANDS.slice(0, 2), board: [...FLOP, '9d', '2s'] },
    'One hand of five': { hands: [['As', 'Ks', 'Qs', 'Js', 'Ts']] },
  };

  @About('Each hand, with the board, is at least 5 cards.')
  @ArrayMinSize(1)
  @ArrayMaxSize(MAX_EVALUATED_HANDS)
  @IsCards(undefined, { each: true })
  hands!: Card[][];

  @About('Cards that all hands share.')
  @IsOptional()
  @IsCards()
  board: Card[] = [];

  static check({ hands, board }: Layout): void {
    refuseRepeatedCards({ hands, board });
    hands.forEach(({ length }, index) => {
      const held = length + board.length;
      if (held < HAND_SIZE)
        throw invalid(
          `has ${held} cards with the board: a hand needs at least ${HAND_SIZE}`,
          'hands',
          index,
        );
    });
  }
}

export class EvaluationDto {
  @ListOf(HandRankDto)
  hands!: HandRankDto[];

  @Field({ ...INTEGER, isArray: true }, 'The index of every hand that ties for best.')
  winners!: number[];
}

export class OddsRequestDto implements Layout {
  static readonly examples: Examples = {
    'Before the flop': { hands: EXAMPLE_HANDS },
    'Cards as text': { hands: ['AsKs', 'Qh Qd'], board: '6cTc9h' },
    'Two hands on the flop': { hands: EXAMPLE_HANDS.slice(0, 2), board: FLOP },
  };

  static readonly check = refuseRepeatedCards;

  @ArrayMinSize(2)
  @ArrayMaxSize(MAX_ODDS_HANDS)
  @IsCards([HOLE_CARDS], { each: true })
  hands!: Card[][];

  @IsOptional()
  @IsCards(STREETS.map((street) => BOARD_SIZE[street]))
  board: Card[] = [];
}

class HandOddsDto {
  @Field(INTEGER, 'Boards that it wins alone.')
  wins!: number;

  @Field(INTEGER, 'Boards on which it shares the win.')
  ties!: number;

  @Field({ minimum: 0, maximum: 1 }, '(wins + ties) / boards.')
  chance!: number;

  @Field(
    { minimum: 0, maximum: 1 },
    'Its share of the pot, with each tie split evenly. These add up to 1.',
  )
  equity!: number;
}

export class OddsDto {
  @Field(INTEGER, 'How many ways the board can be completed.')
  boards!: number;

  @ListOf(HandOddsDto)
  hands!: readonly HandOddsDto[];
}

export class AdviceRequestDto extends FourHandsDto {
  static readonly examples: Examples = {
    'Before the flop': { hands: EXAMPLE_HANDS },
    'On the flop, with two hands backed': { hands: EXAMPLE_HANDS, board: FLOP, eligible: [0, 2] },
  };

  @IsOptional()
  @IsCards(BETTING_STREETS.map((street) => BOARD_SIZE[street]))
  board: Card[] = [];

  @About('The hands that may be backed. Required with a board.', {
    title: 'hand indexes',
    type: 'array',
    items: { type: 'integer', minimum: 0, maximum: HAND_COUNT - 1 },
  })
  @IsOptional()
  @IsArray()
  @ArrayMinSize(1)
  @ArrayMaxSize(HAND_COUNT)
  eligible?: number[];

  static check(request: AdviceRequestDto): void {
    const { hands, board, eligible } = request;
    eligible?.forEach((hand, place) => {
      if (![...hands.keys()].includes(hand))
        throw expected(`a whole number from 0 to ${HAND_COUNT - 1}`, hand).under('eligible', place);
      if (eligible.indexOf(hand) < place)
        throw invalid('names a hand again: name each once', 'eligible', place);
    });
    refuseRepeatedCards(request);
    if (board.length > 0 && !eligible) {
      throw invalid(
        'is required with a board: list the hands that were backed pre-flop',
        'eligible',
      );
    }
  }
}

export class AdviceDto {
  @ListOf(PokerBetDto, 'The best bets for this street.')
  bets!: PokerBetDto[];

  @Field({}, "The exact expected net, in dollars, of this and the later streets' bets played best.")
  expectedNet!: number;
}
