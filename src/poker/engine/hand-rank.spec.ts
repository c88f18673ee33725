import { vectors } from '../../../test/support/vectors';
import { readCard } from './cards';
import { rankHand, winners } from './hand-rank';

it.each(vectors('showdowns.jsonl'))('$case', ({ hands, board, ...expected }) => {
  const ranks = hands.map((hand) => rankHand([...hand, ...board].map(readCard)));
  expect(ranks.map((rank) => rank.category)).toEqual(expected.categories);
  expect(ranks.map((rank) => rank.strength)).toEqual(expected.strengths);
  expect(winners(ranks)).toEqual(expected.winners);
});
