import { itemAt } from '../../../core/random';
import { rankOf } from '../../../games/poker/engine/cards';
import { CATEGORIES, type Category } from '../../../games/poker/engine/hand-rank';
import type { Check } from '../../checks/checklist';
import {
  ACE,
  fives,
  type Hand,
  type HandSource,
  hasFlush,
  hasWheel,
  longestRun,
  type Special,
  STRAIGHTS,
} from './hands';

export type Showdown = readonly Hand[];

/** A rule of poker, with showdowns that test only this rule and the rules in its `needs`. */
export interface Rule extends Check {
  /** The part of each answer that is judged, if not both. */
  readonly only?: 'names' | 'winners';
  deal(source: HandSource): Showdown[];
}

const KICKER_POINTS = new Map<Category, number>([
  ['high_card', 2],
  ['pair', 2],
  ['two_pair', 2],
  ['three_of_a_kind', 2],
  ['flush', 2],
  ['full_house', 1],
  ['four_of_a_kind', 1],
]);

export const wordsOf = (category: Category) => category.replaceAll('_', ' ');
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const inTwos = (hands: readonly Hand[]) =>
  times(Math.ceil(hands.length / 2), (index) =>
    [2 * index, (2 * index + 1) % hands.length].map((at) => itemAt(hands, at)),
  );
const has = (special: Special | null) => (hand: Hand) => hand.special === special;

/** Pairs of hands that are adjacent in strength and first differ at the card with index `place`. */
function neighbours(category: Category, place: number): Showdown[] {
  const all = fives(category);
  const partsAt = (a: Hand, b: Hand) => a.ranks.findIndex((rank, at) => rank !== b.ranks[at]);
  return all
    .slice(1)
    .map((hand, index): [Hand, Hand] => [itemAt(all, index), hand])
    .filter(([lower, higher]) => partsAt(lower, higher) === place);
}

/** Pits a hand against the next weaker and next stronger five-card hand, which fixes its strength. */
function pinned(hand: Hand): Showdown[] {
  const all = fives(hand.category);
  const rivals = [
    all.findLast(({ strength }) => strength < hand.strength),
    all.find(({ strength }) => strength > hand.strength),
  ];
  return rivals.flatMap((rival) => (rival ? [[hand, rival]] : []));
}

/** Draws `each` hands of every size, for every leading rank. */
function larger(
  source: HandSource,
  category: Category,
  sizes: number[],
  each: number,
  fits: (hand: Hand) => boolean,
): Hand[] {
  return sizes.flatMap((size) =>
    source.spread(fives(category), each).map((five) => source.grown(five, size, fits)),
  );
}

const wheel = (category: Category) => itemAt(fives(category, 'wheel'), 0);
const largerWheels = (source: HandSource, category: Category) =>
  times(24, (index) => source.grown(wheel(category), 6 + (index % 2), () => true)).flatMap(pinned);

/** The checks that show a category's five-card hands to be compared correctly, so they can be rivals. */
const compared = (category: Category) => [
  `${category} ${KICKER_POINTS.has(category) ? 'kickers' : 'lead'}`,
];

// prettier-ignore
const ofCategory = (category: Category): Rule[] => [
  { id: category, criterion: category, weight: 2, only: 'names', name: `Recognises ${wordsOf(category)}`,
    deal(source) {
      const all = fives(category);
      const nearStraights = all.filter(({ cards }) => longestRun(cards, STRAIGHTS) === 4);
      return inTwos([...source.spread(all, 5), ...source.shuffled(nearStraights, category === 'high_card' ? Infinity : 60)]);
    } },
  { id: `${category} lead`, criterion: category, weight: 1, needs: [category], only: 'winners', name: `Decides ${wordsOf(category)} by its leading rank first`,
    deal: () => neighbours(category, 0).flatMap((pair) => [pair, pair, pair]) },
];

// prettier-ignore
const beatsLower = (name: string, ...categories: Category[]): Rule => ({
  id: `${String(categories[0])} order`, criterion: 'order', weight: 1, needs: categories, only: 'winners', name,
  deal: (source) => categories.flatMap((category) => CATEGORIES.slice(0, CATEGORIES.indexOf(category)).flatMap((lower) => [
    ...times(3, () => [itemAt(fives(category), 0), itemAt(fives(lower).toReversed(), 0)]),
    ...times(3, () => [source.pick(fives(category)), source.pick(fives(lower))]),
  ])),
});

// prettier-ignore
const ofKickers = ([category, weight]: [Category, number]): Rule => ({
  id: `${category} kickers`, criterion: 'kickers', weight, needs: [`${category} lead`], only: 'winners', name: `Decides ${wordsOf(category)} by each later card`,
  deal: (source) => [1, 2, 3, 4].flatMap((place) => {
    const pairs = neighbours(category, place);
    const byRank = times(ACE + 1, (rank) => pairs.filter(([, higher]) => higher?.ranks[place] === rank));
    return byRank.flatMap((some) => source.shuffled(some, 2));
  }),
});

// prettier-ignore
const ofBestFive = (category: Category): Rule => ({
  id: `${category} best`, criterion: 'best_five', weight: 1, needs: compared(category), name: `Finds the best ${wordsOf(category)} among six or seven cards`,
  deal: (source) => larger(source, category, [6, 7, 7], 2, has(null)).flatMap(pinned),
});

/** High-card hands with different leading ranks, so that no kicker matters. */
const several = (source: HandSource, count: number) =>
  source.shuffled(source.spread(fives('high_card'), 1), count);

/** The weights are the default points. */
// prettier-ignore
export const RULES: readonly Rule[] = [
  ...CATEGORIES.flatMap(ofCategory),

  beatsLower('A pair, two pair and three of a kind beat what is below them', 'pair', 'two_pair', 'three_of_a_kind'),
  beatsLower('A straight beats what is below it', 'straight'),
  beatsLower('A flush and a full house beat what is below them', 'flush', 'full_house'),
  beatsLower('Four of a kind and a straight flush beat what is below them', 'four_of_a_kind', 'straight_flush'),
  { id: 'many', criterion: 'order', weight: 2, needs: ['high_card lead'], name: 'The best of many hands wins, wherever it stands',
    deal: (source) => [
      ...times(60, (index) => several(source, 3 + (index % 6))),
      ...times(30, () => [...several(source, 2), ...source.shuffled(fives('pair'), 1)]),
    ] },

  ...[...KICKER_POINTS].map(ofKickers),

  { id: 'ties', criterion: 'ties', weight: 4, only: 'winners', name: 'Suits break no tie, and both hands win',
    deal: (source) => CATEGORIES.flatMap((category) => source.spread(fives(category), 1).map((hand) => [hand, hand])) },
  { id: 'many ties', criterion: 'ties', weight: 4, needs: ['ties', 'high_card lead'], only: 'winners', name: 'Every hand that ties for best wins, and no other',
    deal: (source) => times(40, (index) => {
      const [hand, other] = several(source, 2).sort((a, b) => b.strength - a.strength) as [Hand, Hand];
      return [...times(1 + (index % 4), () => hand), other, other];
    }) },

  { id: 'wheel', criterion: 'wheel', weight: 2, needs: ['straight'], only: 'names', name: 'A-2-3-4-5 is a straight',
    deal: () => times(12, () => [wheel('straight'), wheel('straight')]) },
  { id: 'low wheel', criterion: 'wheel', weight: 2, needs: ['wheel', 'straight lead'], only: 'winners', name: 'The wheel is the lowest straight',
    deal: () => fives('straight').flatMap((hand) => times(2, () => [wheel('straight'), hand])) },
  { id: 'suited wheel', criterion: 'wheel', weight: 1, needs: ['low wheel', 'straight_flush lead'], name: 'A wheel of one suit is the lowest straight flush',
    deal: () => fives('straight_flush').flatMap((hand) => times(4, () => [wheel('straight_flush'), hand])) },
  { id: 'large wheel', criterion: 'wheel', weight: 1, needs: ['low wheel'], name: 'The wheel is a straight in seven cards too, unless a six makes a higher one',
    deal: (source) => largerWheels(source, 'straight') },
  { id: 'large suited wheel', criterion: 'wheel', weight: 1, needs: ['suited wheel'], name: 'The wheel is a straight flush in seven cards too',
    deal: (source) => largerWheels(source, 'straight_flush') },
  { id: 'wrap', criterion: 'wheel', weight: 1, needs: ['high_card', 'flush'], only: 'names', name: 'No other straight goes round the ace',
    deal: () => times(3, () => inTwos([...fives('high_card', 'wrap'), ...fives('flush', 'wrap')])).flat() },

  ...CATEGORIES.map(ofBestFive),
  { id: 'spare cards', criterion: 'best_five', weight: 1, needs: ['ties', 'high_card best'], only: 'winners', name: 'Cards beyond the best five break no tie',
    deal: (source) => CATEGORIES.flatMap((category) => larger(source, category, [7], 1, has(null)))
      .flatMap((hand) => fives(hand.category).filter(({ strength }) => strength === hand.strength).map((five) => [hand, five])) },

  { id: 'three pairs', criterion: 'three_pairs', weight: 2, needs: ['two_pair best'], name: 'Of three pairs, the two highest play',
    deal: (source) => larger(source, 'two_pair', [7], 2, (hand) => has('threePairs')(hand) && !isKickerPaired(hand)).flatMap(pinned) },
  { id: 'third pair', criterion: 'three_pairs', weight: 3, needs: ['two_pair best'], name: 'The fifth card may come from the third pair',
    deal: (source) => larger(source, 'two_pair', [6, 7], 1, (hand) => has('threePairs')(hand) && isKickerPaired(hand)).flatMap(pinned) },

  { id: 'two sets', criterion: 'two_sets', weight: 3, needs: ['full_house best'], name: 'Two sets of three make a full house, led by the higher',
    deal: (source) => larger(source, 'full_house', [6, 7], 1, has('twoSets')).flatMap(pinned) },
  { id: 'set and pairs', criterion: 'two_sets', weight: 2, needs: ['full_house best'], name: 'A set with two pairs takes the higher pair',
    deal: (source) => larger(source, 'full_house', [7], 2, has('setAndPairs')).flatMap(pinned) },

  { id: 'straight and flush', criterion: 'straight_and_flush', weight: 5, needs: ['flush best'], name: 'A straight and a flush of different cards make a flush',
    deal: (source) => larger(source, 'flush', [6, 7], 2, has('straightAndFlush')).flatMap(pinned) },

  { id: 'big', criterion: 'big_hands', weight: 2, needs: ['high_card best'], name: 'Finds the best five among eight or nine cards',
    deal: (source) => CATEGORIES.flatMap((category) => larger(source, category, [8, 9], 1, (hand) => !isBesideFlush(hand) && !hasWheel(hand.cards))).flatMap(pinned) },
  ...(['full_house', 'four_of_a_kind'] as const).map((category): Rule => ({
    id: `${category} and flush`, criterion: 'big_hands', weight: 1.5, needs: [`${category} best`], name: `Counts ${wordsOf(category)}, and not the flush beside it`,
    deal: (source) => larger(source, category, [8, 9], 1, isBesideFlush).flatMap(pinned) })),
];

function isKickerPaired({ cards, ranks }: Hand): boolean {
  return cards.filter((card) => rankOf(card) === ranks[4]).length === 2;
}

function isBesideFlush(hand: Hand): boolean {
  return hasFlush(hand) && !hand.category.endsWith('flush');
}
