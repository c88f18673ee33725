import { type Card } from './cards';

export const CATEGORIES = [
  'high_card',
  'pair',
  'two_pair',
  'three_of_a_kind',
  'straight',
  'flush',
  'full_house',
  'four_of_a_kind',
  'straight_flush',
] as const;
export type Category = (typeof CATEGORIES)[number];

export interface HandRank {
  readonly category: Category;
  readonly name: string;
  readonly strength: number;
  readonly best: readonly Card[];
}

export declare function rankHand(cards: readonly Card[]): HandRank;
export declare function winners(ranks: readonly HandRank[]): number[];
