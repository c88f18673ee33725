import { itemAt } from '../../../core/random';
import { CATEGORIES, type Category } from '../../../games/poker/engine/hand-rank';
import type { Criterion } from '../../exam/assignment';
import type { Dealer, Hand, Trap } from './hands';

type Showdown = readonly Hand[];

/** A criterion, and showdowns that need nothing harder than what it is about. */
export interface Topic extends Criterion {
  /** The likely cause of a wrong answer. */
  readonly hint: string;
  deal(dealer: Dealer): Showdown[];
}

const is = (category: Category) => (hand: Hand) => hand.category === category;
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** The place among the best five at which two hands of one category part, or -1 for a tie. */
const partsAt = (place: number) => (rival: Hand, first: Hand) =>
  rival.category === first.category &&
  rival.ranks.findIndex((rank, index) => rank !== first.ranks[index]) === place;
const ties = partsAt(-1);
const isOther = (rival: Hand, first: Hand) => rival.strength !== first.strength;

/** Each place at which a kicker can decide. */
const KICKERS: [Category, number][] = [
  ['high_card', 1],
  ['high_card', 2],
  ['high_card', 4],
  ['pair', 2],
  ['pair', 3],
  ['pair', 4],
  ['two_pair', 2],
  ['two_pair', 4],
  ['three_of_a_kind', 3],
  ['three_of_a_kind', 4],
  ['flush', 1],
  ['flush', 4],
  ['full_house', 3],
  ['four_of_a_kind', 4],
];

function categoryTopic(category: Category): Topic {
  const words = category.replaceAll('_', ' ');
  const hasAce = ({ ranks }: Hand) => ranks[0] === 12;
  return {
    title: words.charAt(0).toUpperCase() + words.slice(1),
    points: 4,
    hint: `Check how ${category} is recognised and spelt, and that its leading rank decides first.`,
    deal: (dealer) =>
      times(8, (index) => {
        const first = dealer.hand(5, (hand) => is(category)(hand) && (index > 0 || hasAce(hand)));
        return [first, dealer.hand(5, (rival) => partsAt(0)(rival, first))];
      }),
  };
}

/** Hands with a trap, alone and then against a rival that comes close. */
const trapped = (dealer: Dealer, size: number, trap: Trap, ...rivals: (typeof ties)[]) =>
  rivals.flatMap((isRival) => times(4, () => dealer.rivals(size, () => true, isRival, trap)));

export const TOPICS: Readonly<Record<string, Topic>> = {
  ...Object.fromEntries(CATEGORIES.map((category) => [category, categoryTopic(category)])),
  order: {
    title: 'The order of the categories',
    points: 6,
    hint: 'A higher category wins whatever its ranks. The handout lists them in order.',
    deal: (dealer) =>
      times(2 * (CATEGORIES.length - 1), (index) =>
        [0, 1].map((step) => dealer.hand(5, is(itemAt(CATEGORIES, (index >> 1) + step)))),
      ),
  },
  kickers: {
    title: 'Kickers',
    points: 12,
    hint: 'Compare all five cards: the largest group first, then higher ranks before lower.',
    deal: (dealer) =>
      KICKERS.map(([category, place]) => dealer.rivals(5, is(category), partsAt(place))),
  },
  ties: {
    title: 'Ties',
    points: 8,
    hint: 'Suits never break a tie, and every hand that ties for best is a winner.',
    deal: (dealer) =>
      CATEGORIES.map((category, index) => {
        const hand = dealer.hand(5, is(category));
        const other = dealer.hand(5, ({ category: its, ranks }) => {
          return its === 'high_card' && ranks[0] !== hand.ranks[0] && Number(ranks[0]) < 7;
        });
        return [hand, ...times(1 + (index % 2), () => dealer.inOtherSuits(hand)), other];
      }),
  },
  wheel: {
    title: 'The wheel',
    points: 8,
    hint: 'A-2-3-4-5 is the lowest straight, led by its five. No other straight goes round the ace.',
    deal: (dealer) => [
      ...(['straight', 'straight_flush'] as const).flatMap((category) =>
        times(4, () => [dealer.hand(5, is(category), 'wheel'), dealer.hand(5, is(category))]),
      ),
      ...times(2, () => [dealer.hand(7, is('straight'), 'wheel'), dealer.hand(5, is('pair'))]),
      ...times(2, () => [dealer.hand(5, is('high_card'), 'wrap'), dealer.hand(5, is('pair'))]),
    ],
  },
  best_five: {
    title: 'The best five of six or seven',
    points: 10,
    hint: 'Only the best five cards count. The others neither win nor break a tie.',
    deal: (dealer) =>
      CATEGORIES.flatMap((category) => [
        dealer.rivals(7, is(category), ties),
        dealer.rivals(7, is(category), (a, b) => a.category === b.category && isOther(a, b)),
        dealer.rivals(6, is(category), isOther),
      ]),
  },
  three_pairs: {
    title: 'Three pairs',
    points: 5,
    hint: 'The two highest pairs play. The kicker is the best card left, which may be of the third pair.',
    deal: (dealer) => [
      ...trapped(dealer, 7, 'threePairs', ties, partsAt(4)),
      ...times(4, () => {
        const isKickerPaired = ({ cards, ranks }: Hand) =>
          cards.filter((card) => card % 13 === ranks[4]).length === 2;
        const isLevel = (rival: Hand, first: Hand) =>
          ties(rival, first) && !rival.groups.startsWith('222');
        return dealer.rivals(7, isKickerPaired, isLevel, 'threePairs');
      }),
    ],
  },
  two_sets: {
    title: 'Two sets of three',
    points: 5,
    hint: 'Two sets make a full house: the higher set, and two of the lower.',
    deal: (dealer) => trapped(dealer, 7, 'twoSets', ties, partsAt(0), isOther),
  },
  straight_and_flush: {
    title: 'A straight and a flush that are no straight flush',
    points: 5,
    hint: 'In a straight flush, the same five cards make the straight and the flush.',
    deal: (dealer) => trapped(dealer, 7, 'straightAndFlush', isOther, isOther, ties),
  },
  big_hands: {
    title: 'A flush beside a full house or four of a kind',
    points: 5,
    hint: 'Eight or nine cards can hold a flush and something better. The better hand counts.',
    deal: (dealer) =>
      times(12, (index) => [
        dealer.hand(
          8 + (index % 2),
          is(index < 6 ? 'full_house' : 'four_of_a_kind'),
          'flushAndBetter',
        ),
        dealer.hand(8 + (index % 2), is('flush')),
      ]),
  },
};
