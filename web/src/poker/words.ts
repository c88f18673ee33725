import type { PokerRound } from '../api/types';
import { list, money, toCents } from '../lib/format';
import { cardName } from './Card';

export const STREETS: Record<PokerRound['street'], string> = {
  preflop: 'Pre-flop',
  flop: 'Flop',
  turn: 'Turn',
  river: 'River',
};

export const describeBets = (bets: readonly { hand: number; wager: string }[]): string =>
  list(
    bets
      .toSorted((a, b) => a.hand - b.hand)
      .map(({ hand, wager }) => `${money(wager)} on hand ${hand + 1}`),
  );

/** An expectation is a plain number of dollars, and is shown to the nearest cent. */
export const expectedCents = (dollars: number): number => Math.round(dollars * 100);

export function describeShowdown({ hands, payout }: PokerRound): string {
  const winners = hands.flatMap(({ won }, index) => (won ? [String(index + 1)] : []));
  const who = winners.length === 1 ? `Hand ${winners.join()} wins` : `Hands ${list(winners)} tie`;
  const rank = hands.find(({ won }) => won)?.rank?.name ?? '';
  const paid = toCents(payout) > 0 ? `You are paid ${money(payout)}.` : 'You had nothing on it.';
  return `${who}: ${rank}. ${paid}`;
}

/** The cards just dealt, for those who cannot see the table. */
export function describeCards({ board, hands }: PokerRound): string {
  const named = (cards: readonly string[]) => list(cards.map(cardName));
  if (board.length > 0) return `The board is ${named(board)}.`;
  return hands.map(({ cards }, index) => `Hand ${index + 1} is ${named(cards)}.`).join(' ');
}
