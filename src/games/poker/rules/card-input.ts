import { invalid, type Path } from '../../../core/input-error';
import { expected, listOf, type Parser } from '../../../core/parsers';
import { type Card, formatCard, readCard } from '../engine/cards';
import { HAND_COUNT, HOLE_CARDS, type Layout } from './layout';

export const card: Parser<Card> = (value) => {
  const parsed = typeof value === 'string' ? readCard(value) : undefined;
  if (parsed === undefined) {
    throw expected(
      'a card: a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), such as "Td"',
      value,
    );
  }
  return parsed;
};

export const cards = (min: number, max: number): Parser<Card[]> => listOf(card, min, max, 'cards');

export const holeCards = cards(HOLE_CARDS, HOLE_CARDS);
export const fourHands = listOf(holeCards, HAND_COUNT, HAND_COUNT, 'hands');

export function refuseRepeatedCards({ hands, board }: Layout): void {
  const seen = new Set<Card>();
  const see = (held: Card, path: Path) => {
    if (seen.has(held))
      throw invalid(`repeats ${formatCard(held)}: a deck has each card once`, ...path);
    seen.add(held);
  };
  hands.forEach((hand, index) => hand.forEach((held, place) => see(held, ['hands', index, place])));
  board.forEach((held, place) => see(held, ['board', place]));
}
