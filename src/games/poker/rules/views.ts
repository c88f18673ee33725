import { viewTotals } from '../../../core/game';
import { formatMoney } from '../../../core/money';
import { asMoney, asWritten, type OutlineOf, TOTALS_OUTLINE } from '../../../core/outline';
import { formatCard } from '../engine/cards';
import { type HandRank, rankHand, winners } from '../engine/hand-rank';
import type { Bet, PokerAction } from './actions';
import { card } from './card-input';
import type { Layout } from './layout';
import { eligibleHands, type PokerRound, shownBoard, wagerOn } from './round';

export type RankView = ReturnType<typeof viewRank>;
export type BetView = ReturnType<typeof viewBet>;
export type PokerRoundView = ReturnType<typeof viewRound>;

const asCard = (value: unknown) => formatCard(card(value));

export const ROUND_OUTLINE: OutlineOf<PokerRoundView> = {
  number: asWritten,
  status: asWritten,
  street: asWritten,
  board: [asCard],
  hands: [
    {
      cards: [asCard],
      wager: asMoney,
      eligible: asWritten,
      rank: { category: asWritten, name: asWritten, strength: asWritten, best: [asCard] },
      won: asWritten,
    },
  ],
  bets: [{ street: asWritten, hand: asWritten, wager: asMoney }],
  ...TOTALS_OUTLINE,
};

export function viewRank({ category, name, strength, best }: HandRank) {
  return { category, name, strength, best: best.map(formatCard) };
}

export function viewBet({ hand, wager }: Bet) {
  return { hand, wager: formatMoney(wager) };
}

export function viewLayout({ hands, board }: Layout) {
  return { hands: hands.map((hand) => hand.map(formatCard)), board: board.map(formatCard) };
}

export function viewRound(round: PokerRound) {
  const board = shownBoard(round);
  const ranks = board.length > 0 ? round.hands.map((hand) => rankHand([...hand, ...board])) : [];
  const won = round.status === 'settled' ? winners(ranks) : null;
  const eligible = eligibleHands(round);
  return {
    number: round.number,
    status: round.status,
    street: round.street,
    board: board.map(formatCard),
    hands: round.hands.map((cards, hand) => ({
      cards: cards.map(formatCard),
      wager: formatMoney(wagerOn(round, hand)),
      eligible: eligible.includes(hand),
      rank: ranks[hand] ? viewRank(ranks[hand]) : null,
      won: won?.includes(hand) ?? null,
    })),
    bets: round.bets.map((bet) => ({ street: bet.street, ...viewBet(bet) })),
    ...viewTotals(round),
  };
}

export function viewAction(action: PokerAction): object {
  if (action.type === 'bet') return { type: 'bet', bets: action.bets.map(viewBet) };
  if (action.type === 'advance' || !action.outcome) return action;
  return { ...action, outcome: viewLayout(action.outcome) };
}
