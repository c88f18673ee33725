import { ACE, categoryOf, type Pattern, rankAt } from './pattern';

const RANK_NAMES = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');

/** Names the cards that make the category, and leaves out the kickers. */
export function nameOf(pattern: Pattern): string {
  const one = (place: number) => RANK_NAMES[rankAt(pattern, place)] ?? '';
  const many = (place: number) => (one(place) === 'six' ? 'sixes' : `${one(place)}s`);
  switch (categoryOf(pattern)) {
    case 'high_card':
      return `High card, ${one(0)}`;
    case 'pair':
      return `Pair of ${many(0)}`;
    case 'two_pair':
      return `Two pair, ${many(0)} and ${many(2)}`;
    case 'three_of_a_kind':
      return `Three of a kind, ${many(0)}`;
    case 'straight':
      return `Straight, ${one(0)} high`;
    case 'flush':
      return `Flush, ${one(0)} high`;
    case 'full_house':
      return `Full house, ${many(0)} over ${many(3)}`;
    case 'four_of_a_kind':
      return `Four of a kind, ${many(0)}`;
    case 'straight_flush':
      return rankAt(pattern, 0) === ACE ? 'Royal flush' : `Straight flush, ${one(0)} high`;
  }
}
