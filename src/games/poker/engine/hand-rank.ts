import { type Card, RANKS } from './cards';
import { nameOf } from './hand-name';
import {
  bestPattern,
  bySuit,
  type Category,
  categoryOf,
  flushPattern,
  HAND_SIZE,
  type Pattern,
  rankAt,
  type RankSet,
} from './pattern';
import { strengthOfPattern } from './strength';

export { CATEGORIES, type Category } from './pattern';

export interface HandRank {
  readonly category: Category;
  /** Such as "Full house, aces over sixes". */
  readonly name: string;
  /** From 1 (7-5-4-3-2) to 7462 (a royal flush). Equal strengths tie. */
  readonly strength: number;
  /** The five cards that make the hand, the most significant first. */
  readonly best: readonly Card[];
}

/** Ranks 5 to 52 different cards by their best five. The order of the cards changes nothing. */
export function rankHand(cards: readonly Card[]): HandRank {
  const suits = bySuit(cards);
  const pattern = bestPattern(suits);
  return {
    category: categoryOf(pattern),
    name: nameOf(pattern),
    strength: strengthOfPattern(pattern),
    best: takeCards(pattern, suits),
  };
}

/** The index of every hand that ties for best. */
export function winners(ranks: readonly Pick<HandRank, 'strength'>[]): number[] {
  const top = ranks.reduce((most, { strength }) => Math.max(most, strength), 0);
  return ranks.map((_, hand) => hand).filter((hand) => ranks[hand]?.strength === top);
}

/** Removes the pattern's cards from `suits`. Of equal cards it takes spades first, clubs last. */
function takeCards(pattern: Pattern, suits: RankSet[]): Card[] {
  const flushSuit = suits.findLastIndex((suited) => flushPattern(suited) === pattern);
  const cards: Card[] = [];
  for (let place = 0; place < HAND_SIZE; place++) {
    const rank = rankAt(pattern, place);
    const suit = flushSuit >= 0 ? flushSuit : suits.findLastIndex((held) => (held >> rank) & 1);
    suits[suit] = (suits[suit] ?? 0) ^ (1 << rank);
    cards.push(suit * RANKS.length + rank);
  }
  return cards;
}
