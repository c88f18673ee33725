import { enumOf, Field, INTEGER, type Schema } from '../../platform/routes/fields';
import { CATEGORIES, type Category } from './engine/hand-rank';
import { HAND_COUNT } from './rules/layout';
import type { RankView } from './rules/views';

export const HAND_INDEX: Schema = { ...INTEGER, minimum: 0, maximum: HAND_COUNT - 1 };

/** Cards in an answer. */
export const CARDS = {
  type: 'array',
  items: { type: 'string', pattern: '^[2-9TJQKA][cdhs]$', example: 'Td' },
} as const;

export class HandRankDto implements RankView {
  @Field(enumOf(CATEGORIES))
  category!: Category;

  @Field({ example: 'Full house, aces over sixes' })
  name!: string;

  @Field(
    { ...INTEGER, minimum: 1, maximum: 7462 },
    'From 1 (7-5-4-3-2) to 7462 (a royal flush). Equal strengths tie.',
  )
  strength!: number;

  @Field(CARDS, 'The five cards that make the hand, the most telling first.')
  best!: string[];
}
