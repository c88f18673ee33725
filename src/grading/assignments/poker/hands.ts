import type { Random } from '../../../core/random';
import {
  type Card,
  DECK_SIZE,
  RANKS,
  rankOf,
  SUITS,
  suitOf,
} from '../../../games/poker/engine/cards';

import { type HandRank, rankHand } from '../../../games/poker/engine/hand-rank';

const ACE = RANKS.length - 1;
const DECK = Array.from({ length: DECK_SIZE }, (_, card) => card);

/** Some cards, with what it takes to tell which traps they hold. */
export interface Hand extends HandRank {
  readonly cards: readonly Card[];
  /** The ranks of the best five, the most telling first. */
  readonly ranks: readonly number[];
  /** The sizes of its groups of one rank, the largest first: `'32'` for a full house. */
  readonly groups: string;
  readonly hasFlush: boolean;
  readonly hasStraight: boolean;
}

/** What rankers get wrong. A hand has a trap only under that trap's own criterion. */
export const TRAPS = {
  wheel: ({ category, ranks }: Hand) =>
    category.startsWith('straight') && ranks.includes(ACE) && ranks.includes(0),
  /** Such as Q-K-A-2-3, which is no straight. */
  wrap: ({ cards, hasStraight }: Hand) => !hasStraight && holdsRun(cards, [9, 10, 11]),
  threePairs: ({ groups }: Hand) => groups.startsWith('222'),
  twoSets: ({ groups }: Hand) => groups.startsWith('33'),
  straightAndFlush: ({ category, hasFlush, hasStraight }: Hand) =>
    hasFlush && hasStraight && category !== 'straight_flush',
  flushAndBetter: ({ category, hasFlush }: Hand) =>
    hasFlush && (category === 'full_house' || category === 'four_of_a_kind'),
};
export type Trap = keyof typeof TRAPS;

function handOf(cards: readonly Card[]): Hand {
  const { category, name, strength, best } = rankHand(cards);
  const tally = (kinds: string, of: (card: Card) => number) => {
    const counts = Array<number>(kinds.length).fill(0);
    for (const card of cards) counts[of(card)] = (counts[of(card)] ?? 0) + 1;
    return counts.filter(Boolean);
  };
  return {
    category,
    name,
    strength,
    best,
    cards,
    ranks: best.map(rankOf),
    groups: tally(RANKS, rankOf)
      .sort((a, b) => b - a)
      .join(''),
    hasFlush: tally(SUITS, suitOf).some((count) => count >= 5),
    hasStraight: holdsRun(cards, [ACE, 0, 1, 2, 3, 4, 5, 6, 7, 8]),
  };
}

/** Draws hands until one fits, so that a case is described and never written down. */
export class Dealer {
  constructor(private readonly random: Random) {}

  hand(size: number, fits: (hand: Hand) => boolean, trap?: Trap): Hand {
    for (;;) {
      const cards = this.shuffled(this.thinDeck(), size);
      const hand = cards.length === size && handOf(cards);
      if (hand && fits(hand) && hasOnly(hand, trap)) return hand;
    }
  }

  /** Two hands that are a card or two apart, in other suits. The second may have the trap too. */
  rivals(
    size: number,
    isFirst: (hand: Hand) => boolean,
    isRival: (rival: Hand, first: Hand) => boolean,
    trap?: Trap,
  ): [Hand, Hand] {
    for (;;) {
      const first = this.hand(size, isFirst, trap);
      for (let tries = 0; tries < 200; tries++) {
        const kept = this.shuffled(first.cards).slice(1 + (tries % 2));
        const spare = this.shuffled(DECK, size).filter((card) => !kept.includes(card));
        const rival = this.inOtherSuits({ cards: [...kept, ...spare].slice(0, size) });
        if ((hasOnly(rival) || hasOnly(rival, trap)) && isRival(rival, first))
          return [first, rival];
      }
    }
  }

  inOtherSuits({ cards }: Pick<Hand, 'cards'>): Hand {
    const shift = RANKS.length * (1 + this.random.nextInt(SUITS.length - 1));
    return handOf(this.shuffled(cards).map((card) => (card + shift) % DECK_SIZE));
  }

  /** `count` of them, in any order. */
  shuffled<T>(items: readonly T[], count = items.length): T[] {
    const left = [...items];
    const drawn: T[] = [];
    while (drawn.length < count && left.length > 0) {
      drawn.push(...left.splice(this.random.nextInt(left.length), 1));
    }
    return drawn;
  }

  /** A deck of few ranks and suits, in which rare hands are common. */
  private thinDeck(): Card[] {
    const draw = (bound: number) => this.random.nextInt(bound);
    const [low, step, suit] = [draw(RANKS.length), 1 + draw(2) * draw(6), draw(SUITS.length)];
    const ranks = Array.from({ length: 2 + draw(12) }, (_, i) => (low + i * step) % RANKS.length);
    const suits = 1 + draw(SUITS.length);
    return DECK.filter(
      (card) => ranks.includes(rankOf(card)) && (suitOf(card) + suit) % SUITS.length < suits,
    );
  }
}

function hasOnly(hand: Hand, trap?: Trap): boolean {
  return Object.entries(TRAPS).every(([name, has]) => has(hand) === (name === trap));
}

/** Whether five ranks in a row, round the ace if need be, start at one of `lows`. */
function holdsRun(cards: readonly Card[], lows: readonly number[]): boolean {
  const ranks = cards.reduce((bits, card) => bits | (1 << rankOf(card)), 0);
  const twice = ranks | (ranks << RANKS.length);
  return lows.some((low) => ((twice >> low) & 0b11111) === 0b11111);
}
