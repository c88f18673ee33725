import { ArrayMaxSize, ArrayMinSize, IsInt, IsOptional, Max, Min } from 'class-validator';
import { invalid } from '../../core/input-error';
import { type Cents, formatMoney, signedMoney, total } from '../../core/money';
import { firstRepeat } from '../../core/values';
import { constraint, IsNested, MONEY_INPUT } from '../../platform/validation/constraints';
import { About, type Examples } from '../../platform/validation/request-fields';
import { DrawDto } from '../../sessions/requests.dto';
import { IsCards } from './card-constraints';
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
  @ArrayMinSize(HAND_COUNT)
  @ArrayMaxSize(HAND_COUNT)
  @IsCards([HOLE_CARDS], { each: true })
  hands!: Layout['hands'];
}

class PokerOutcomeInputDto extends FourHandsDto {
  static readonly check = refuseRepeatedCards;

  @About('The flop, the turn and the river.')
  @IsCards([BOARD_SIZE.river])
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

  @About('Practice only: dictates the cards.')
  @IsOptional()
  @IsNested(PokerOutcomeInputDto)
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
  @IsInt()
  @Min(0)
  @Max(HAND_COUNT - 1)
  hand!: number;

  @About('Whole dollars, from 1 to 4.')
  @constraint('isChips', wholeChips, MONEY_INPUT)
  wager!: Cents;
}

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

  @About('Each hand at most once. The wagers add up to 4.')
  @ArrayMinSize(1)
  @ArrayMaxSize(HAND_COUNT)
  @IsNested(PokerBetInputDto, { each: true })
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
