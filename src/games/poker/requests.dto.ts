import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import { ArrayMaxSize, ArrayMinSize, IsOptional, ValidateNested } from 'class-validator';
import { invalid } from '../../core/input-error';
import { type Cents, formatMoney, signedMoney, total } from '../../core/money';
import { firstRepeat } from '../../core/values';
import { IsFormat, IsIntFrom, moneySchema } from '../../platform/validation/constraints';
import type { Examples } from '../../platform/validation/dto';
import { mustBe } from '../../platform/validation/is-parsed';
import { DrawDto } from '../../sessions/requests.dto';
import { IsCards, IsHands } from './card-constraints';
import { refuseRepeatedCards } from './rules/card-input';
import {
  BOARD_SIZE,
  CHIP,
  HAND_COUNT,
  HOLE_CARDS,
  type Layout,
  STREET_STAKE,
} from './rules/layout';

export const EXAMPLE_HANDS = [
  ['As', 'Ah'],
  ['Kd', 'Qd'],
  ['8c', '7c'],
  ['5h', '5s'],
];

export class FourHandsDto {
  @IsHands(HAND_COUNT, HAND_COUNT, [[HOLE_CARDS, HOLE_CARDS]])
  hands!: Layout['hands'];
}

class PokerOutcomeInputDto extends FourHandsDto {
  static readonly check = refuseRepeatedCards;

  @ApiProperty({ description: 'The flop, the turn and the river.' })
  @IsCards([[BOARD_SIZE.river, BOARD_SIZE.river]])
  board!: Layout['board'];
}

export class DealRequestDto extends DrawDto {
  static readonly examples: Examples = {
    Deal: {},
    'The first deal of seed 42': { seed: 42 },
    'Dictate the cards': {
      outcome: { hands: EXAMPLE_HANDS, board: ['Ad', '6c', '6d', '9h', '2s'] },
    },
  };

  @ApiPropertyOptional({ description: 'Practice only: dictates the cards.' })
  @IsOptional()
  @ValidateNested()
  @Type(() => PokerOutcomeInputDto)
  outcome?: PokerOutcomeInputDto;
}

function wholeChips(value: unknown): Cents {
  const wager = signedMoney(value);
  if (wager >= CHIP && wager <= STREET_STAKE && wager % CHIP === 0) return wager;
  const range = `from ${formatMoney(CHIP)} to ${formatMoney(STREET_STAKE)}`;
  const advice = wager === 0 ? ': leave out a hand that gets nothing' : '';
  throw invalid(`must be whole dollars ${range}, not ${formatMoney(wager)}${advice}`);
}

class PokerBetInputDto {
  @IsIntFrom(0, HAND_COUNT - 1)
  hand!: number;

  @ApiProperty({ description: 'Whole dollars, from 1 to 4.' })
  @IsFormat(wholeChips, moneySchema(STREET_STAKE, { withCents: false }))
  wager!: Cents;
}

const SOME_BETS = mustBe(`a list of 1 to ${HAND_COUNT} bets`);

export class PokerBetsRequestDto {
  static readonly examples: Examples = {
    'All on the first hand': { bets: [{ hand: 0, wager: 4 }] },
    'Spread over two hands': {
      bets: [
        { hand: 0, wager: 3 },
        { hand: 1, wager: 1 },
      ],
    },
  };

  @ApiProperty({
    description: 'Each hand at most once. The wagers add up to 4.',
    type: [PokerBetInputDto],
    minItems: 1,
    maxItems: HAND_COUNT,
  })
  @ArrayMinSize(1, SOME_BETS)
  @ArrayMaxSize(HAND_COUNT, SOME_BETS)
  @ValidateNested({ each: true })
  @Type(() => PokerBetInputDto)
  bets!: PokerBetInputDto[];

  static check({ bets }: PokerBetsRequestDto): void {
    const repeat = firstRepeat(bets.map(({ hand }) => hand));
    if (repeat >= 0)
      throw invalid('names a hand again: send one bet for each hand', 'bets', repeat, 'hand');
    const staked = total(bets.map(({ wager }) => wager));
    if (staked === STREET_STAKE) return;
    throw invalid(
      `must add up to exactly ${formatMoney(STREET_STAKE)}, not ${formatMoney(staked)}`,
      'bets',
    );
  }
}
