import { type Draw, DRAW_FIELDS } from '../../../core/game';
import { invalid } from '../../../core/input-error';
import { type Cents, formatMoney, signedMoney, total } from '../../../core/money';
import {
  checked,
  firstRepeat,
  integer,
  listOf,
  objectOf,
  optional,
  type Shape,
} from '../../../core/parsers';
import { cards, fourHands, refuseRepeatedCards } from './card-input';
import { BOARD_SIZE, CHIP, HAND_COUNT, type Layout, STREET_STAKE } from './layout';

export interface Bet {
  readonly hand: number;
  readonly wager: Cents;
}

export interface DealRequest extends Draw {
  readonly outcome?: Layout;
}

export interface BetsRequest {
  readonly bets: readonly Bet[];
}

export type PokerAction =
  | (DealRequest & { readonly type: 'deal' })
  | (BetsRequest & { readonly type: 'bet' })
  | { readonly type: 'advance' };

export const handIndex = integer(0, HAND_COUNT - 1);

const wholeChips = checked(signedMoney, (wager) => {
  if (wager >= CHIP && wager <= STREET_STAKE && wager % CHIP === 0) return;
  const range = `from ${formatMoney(CHIP)} to ${formatMoney(STREET_STAKE)}`;
  const advice = wager === 0 ? ': leave out a hand that gets nothing' : '';
  throw invalid(`must be whole dollars ${range}, not ${formatMoney(wager)}${advice}`);
});

const bet = objectOf<Bet>({ hand: handIndex, wager: wholeChips });

const streetBets = checked(listOf(bet, 1, HAND_COUNT, 'bets'), (bets) => {
  const repeat = firstRepeat(bets.map(({ hand }) => hand));
  if (repeat >= 0) throw invalid('names a hand again: send one bet for each hand', repeat, 'hand');
  const staked = total(bets.map(({ wager }) => wager));
  if (staked !== STREET_STAKE) {
    throw invalid(
      `must add up to exactly ${formatMoney(STREET_STAKE)}, not ${formatMoney(staked)}`,
    );
  }
});

const layout = objectOf<Layout>({
  hands: fourHands,
  board: cards(BOARD_SIZE.river, BOARD_SIZE.river),
});

export const DEAL_FIELDS: Shape<DealRequest> = {
  ...DRAW_FIELDS,
  outcome: optional(checked(layout, refuseRepeatedCards)),
};

export const BETS_FIELDS: Shape<BetsRequest> = { bets: streetBets };
