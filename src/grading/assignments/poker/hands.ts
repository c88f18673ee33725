import { itemAt, type Random } from '../../../core/random';
import { type Card, RANKS, rankOf, SUITS, suitOf } from '../../../games/poker/engine/cards';
import { type Category, rankHand } from '../../../games/poker/engine/hand-rank';
import { once } from '../../../games/poker/engine/once';

export const ACE = RANKS.length - 1;
/** The lowest rank of each straight. The wheel starts at the ace. */
export const STRAIGHTS = [ACE, 0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Cards, with the facts needed to tell which special cases they contain. */
export interface Hand {
  readonly cards: readonly Card[];
  readonly category: Category;
  readonly strength: number;
  /** The ranks of the best five cards, the most significant first. */
  readonly ranks: readonly number[];
  /** The sizes of its groups of one rank, the largest first: `'32'` for a full house. */
  readonly groups: string;
  readonly special: Special | null;
}

/** Special cases that students often get wrong. Each is dealt only in its own checks. */
export type Special =
  'big' | 'wheel' | 'wrap' | 'threePairs' | 'twoSets' | 'setAndPairs' | 'straightAndFlush';

export function handOf(cards: readonly Card[]): Hand {
  const { category, strength, best } = rankHand(cards);
  const groups = countsOf(cards, rankOf).join('');
  const ranks = best.map(rankOf);
  const hasStraight = longestRun(cards, STRAIGHTS) === 5;
  const specials: [Special, boolean][] = [
    ['big', cards.length > 7],
    ['wheel', hasWheel(cards)],
    // Such as Q-K-A-2-3, which is no straight.
    ['wrap', !hasStraight && longestRun(cards, [9, 10, 11]) === 5],
    ['threePairs', groups.startsWith('222')],
    ['twoSets', groups.startsWith('33')],
    ['setAndPairs', groups.startsWith('322')],
    ['straightAndFlush', hasStraight && category === 'flush'],
  ];
  const special = specials.find(([, has]) => has)?.[0] ?? null;
  return { cards, category, strength, ranks, groups, special };
}

export function hasWheel(cards: readonly Card[]): boolean {
  return longestRun(cards, [ACE]) === 5;
}

export function hasFlush({ cards }: Hand): boolean {
  return itemAt(countsOf(cards, suitOf), 0) >= 5;
}

/** The most ranks held in any run of five that starts at one of `lows`, wrapping round the ace. */
export function longestRun(cards: readonly Card[], lows: readonly number[]): number {
  const held = new Set(cards.map(rankOf));
  const run = (low: number) =>
    [0, 1, 2, 3, 4].filter((step) => held.has((low + step) % RANKS.length));
  return Math.max(...lows.map((low) => run(low).length));
}

export function cardOf(rank: number, suit: number): Card {
  return (suit % SUITS.length) * RANKS.length + (rank % RANKS.length);
}

/** One hand of five for each of the 7,462 strengths, the weakest first. */
const everyFive = once(() => {
  const hands: Hand[] = [];
  const extend = (ranks: readonly number[]): void => {
    if (ranks.length < 5) {
      for (let rank = ranks.at(-1) ?? 0; rank <= ACE; rank++)
        if (ranks.at(-4) !== rank) extend([...ranks, rank]);
      return;
    }
    hands.push(handOf(ranks.map(cardOf)));
    if (new Set(ranks).size === 5) hands.push(handOf(ranks.map((rank) => cardOf(rank, 0))));
  };
  extend([]);
  return hands.sort((a, b) => a.strength - b.strength);
});

/** A category's hands of five, the weakest first. */
export function fives(category: Category, special: Special | null = null): Hand[] {
  return everyFive().filter((hand) => hand.category === category && hand.special === special);
}

/** Draws random hands that fit a description, so that the source code gives no case away. */
export class HandSource {
  constructor(private readonly random: Random) {}

  pick<T>(items: readonly T[]): T {
    return itemAt(items, this.random.nextInt(items.length));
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

  /** Picks `each` hands for every leading rank. */
  spread(hands: readonly Hand[], each: number): Hand[] {
    return Array.from(RANKS).flatMap((_, lead) => {
      const led = hands.filter(({ ranks }) => ranks[0] === lead);
      return led.length > 0 ? Array.from({ length: each }, () => this.pick(led)) : [];
    });
  }

  /** The same five ranks in any order and other suits, which are often one card short of a flush. */
  resuited(five: Hand): Hand {
    if (five.cards.length > 5) return five;
    for (;;) {
      const [usual, share] = [this.random.nextInt(SUITS.length), this.pick([0, 4])];
      const suit = () =>
        this.random.nextInt(5) < share ? usual : this.random.nextInt(SUITS.length);
      const cards = five.ranks.map((rank) => cardOf(rank, hasFlush(five) ? usual : suit()));
      if (new Set(cards).size === 5 && rankHand(cards).strength === five.strength)
        return { ...five, cards: this.shuffled(cards) };
    }
  }

  /** Adds cards to `five` without changing its category. Tries another five if that is impossible. */
  grown(five: Hand, size: number, fits: (hand: Hand) => boolean): Hand {
    for (let tries = 1; ; tries++) {
      if (tries % 100 === 0) five = this.pick(fives(five.category, five.special));
      const cards = new Set(this.resuited(five).cards);
      const suit = suitOf(this.pick([...cards]));
      const isSuited = this.random.nextInt(3) === 0;
      while (cards.size < size) {
        // Prefer cards that pair or neighbour one in the hand: they are the likeliest to expose a bug.
        const step = this.pick([0, 0, 1, ACE, this.random.nextInt(ACE), this.random.nextInt(ACE)]);
        const rank = rankOf(this.pick([...cards])) + step;
        cards.add(cardOf(rank, isSuited ? suit : this.random.nextInt(SUITS.length)));
      }
      const hand = handOf(this.shuffled([...cards]));
      if (hand.category === five.category && fits(hand)) return hand;
    }
  }
}

/** How many cards there are of each rank or suit, the most first. */
function countsOf(cards: readonly Card[], kindOf: (card: Card) => number): number[] {
  const counts = new Map<number, number>();
  for (const card of cards) counts.set(kindOf(card), (counts.get(kindOf(card)) ?? 0) + 1);
  return [...counts.values()].sort((a, b) => b - a);
}
