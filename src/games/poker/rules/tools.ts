import { invalid } from '../../../core/input-error';
import {
  checked,
  firstRepeat,
  listOf,
  optional,
  type Parser,
  type Shape,
  withDefault,
} from '../../../core/parsers';
import { type Card, DECK_SIZE } from '../engine/cards';
import { rankHand, winners } from '../engine/hand-rank';
import { countOdds } from '../engine/odds';
import { HAND_SIZE } from '../engine/pattern';
import { handIndex } from './actions';
import { advise } from './advice';
import { cards, fourHands, holeCards, refuseRepeatedCards } from './card-input';
import {
  BETTING_STREETS,
  BOARD_SIZE,
  HAND_COUNT,
  type Layout,
  type Street,
  STREETS,
} from './layout';
import { type BetView, type RankView, viewBet, viewRank } from './views';

/** As many as a deck can deal two cards to, beside a board. */
export const MAX_EVALUATED_HANDS = 23;
export const ODDS_HANDS = { min: 2, max: 10 };

export interface AdviceRequest extends Layout {
  readonly eligible?: readonly number[];
}

const anyCards = cards(0, DECK_SIZE);

function boardOn(streets: readonly Street[]): Parser<Card[]> {
  const sizes = streets.map((street) => BOARD_SIZE[street]);
  const board = checked(anyCards, ({ length }) => {
    if (!sizes.includes(length)) {
      throw invalid(
        `must have ${sizes.slice(0, -1).join(', ')} or ${String(sizes.at(-1))} cards, not ${length}`,
      );
    }
  });
  return withDefault(board, []);
}

const eligibleHands = checked(listOf(handIndex, 1, HAND_COUNT, 'hand indexes'), (hands) => {
  const repeat = firstRepeat(hands);
  if (repeat >= 0) throw invalid('names a hand again: name each once', repeat);
});

export const EVALUATION_FIELDS: Shape<Layout> = {
  hands: listOf(anyCards, 1, MAX_EVALUATED_HANDS, 'hands'),
  board: withDefault(anyCards, []),
};

export const ODDS_FIELDS: Shape<Layout> = {
  hands: listOf(holeCards, ODDS_HANDS.min, ODDS_HANDS.max, 'hands'),
  board: boardOn(STREETS),
};

export const ADVICE_FIELDS: Shape<AdviceRequest> = {
  hands: fourHands,
  board: boardOn(BETTING_STREETS),
  eligible: optional(eligibleHands),
};

export function evaluate({ hands, board }: Layout): { hands: RankView[]; winners: number[] } {
  refuseRepeatedCards({ hands, board });
  const ranks = hands.map((hand, index) => {
    const held = [...hand, ...board];
    if (held.length >= HAND_SIZE) return rankHand(held);
    const complaint = `has ${held.length} cards with the board: a hand needs at least ${HAND_SIZE}`;
    throw invalid(complaint, 'hands', index);
  });
  return { hands: ranks.map(viewRank), winners: winners(ranks) };
}

export function oddsOf({ hands, board }: Layout): ReturnType<typeof countOdds> {
  refuseRepeatedCards({ hands, board });
  return countOdds(hands, board);
}

export function adviceOn(request: AdviceRequest): { bets: BetView[]; expectedNet: number } {
  refuseRepeatedCards(request);
  if (request.board.length > 0 && !request.eligible) {
    throw invalid('is required with a board: list the hands that were backed pre-flop', 'eligible');
  }
  const { bets, expectedNet } = advise(request);
  return { bets: bets.map(viewBet), expectedNet };
}
