import { JavaRandom } from '../../../core/java-random';
import type { Seed } from '../../../core/seed';
import { type Card, DECK_SIZE } from '../../../games/poker/engine/cards';
import { bestPattern, bySuit, CATEGORIES } from '../../../games/poker/engine/pattern';
import { HAND_COUNT, type Layout } from '../../../games/poker/rules/layout';
import { fives, type Hand, HandSource, type Special } from '../poker/hands';

const SPECIALS: [Hand['category'], Special][] = [
  ['straight', 'wheel'],
  ['straight_flush', 'wheel'],
  ['high_card', 'wrap'],
  ['two_pair', 'threePairs'],
  ['full_house', 'twoSets'],
  ['full_house', 'setAndPairs'],
  ['flush', 'straightAndFlush'],
];

/** A whole class shares one seed, so its deals are cached. */
const known = new Map<Seed, Layout[]>();

/** Deals in which a hand of each category meets its closest rivals: just below, tied and just above. */
export function closeDeals(seed: Seed): Layout[] {
  const deals = known.get(seed) ?? drawDeals(new HandSource(JavaRandom.fromSeed(seed)));
  known.set(seed, deals);
  return deals;
}

function drawDeals(source: HandSource): Layout[] {
  const plain = CATEGORIES.flatMap((category) =>
    source
      .shuffled(source.spread(fives(category), 2), 6)
      .map((five) => source.grown(five, 7, () => true)),
  );
  const special = SPECIALS.flatMap(([category, kind]) => {
    const own = fives(category, kind);
    const draw = () => source.pick(own.length > 0 ? own : fives(category));
    return [0, 1, 2].map(() => source.grown(draw(), 7, (hand) => hand.special === kind));
  });
  return [...plain, ...special].flatMap((hand) => dealsAround(hand, source));
}

function dealsAround({ cards }: Hand, source: HandSource): Layout[] {
  const [hole, board] = [cards.slice(0, 2), cards.slice(2)];
  const rest = Array.from({ length: DECK_SIZE }, (_, card) => card).filter(
    (card) => !cards.includes(card),
  );
  const valueOf = (two: readonly Card[]) => bestPattern(bySuit([...two, ...board]));
  const own = valueOf(hole);
  const others = rest
    .flatMap((first, index) => rest.slice(index + 1).map((second) => [first, second]))
    .map((two) => ({ two, value: valueOf(two) }))
    .sort((a, b) => b.value - a.value);
  const above = others.findLastIndex(({ value }) => value > own);
  const below = others.findIndex(({ value }) => value < own);
  // From each starting point, take the strongest hands that share no card.
  return [...new Set([above, above + 1, below])].flatMap((start) => {
    const hands = [hole];
    for (const { two } of start < 0 ? [] : others.slice(start)) {
      if (hands.length < HAND_COUNT && !hands.flat().some((card) => two.includes(card)))
        hands.push(two);
    }
    return hands.length === HAND_COUNT ? [{ hands: source.shuffled(hands), board }] : [];
  });
}
