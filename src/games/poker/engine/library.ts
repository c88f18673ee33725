// The public API. The engine trusts its input, so this adds validation, card names and frozen results.
// eslint-disable-next-line no-restricted-imports -- The games use ./deck, which has no such default.
import { randomInt } from 'node:crypto';
import * as cards from './cards';
import { BaseDeck, type Shuffler } from './deck';
import { type HandRank, rankHand as rankTrusted, winners as winnersTrusted } from './hand-rank';
import { countOdds as countTrusted, type Odds } from './odds';
import { MAX_HANDS } from './board-result';
import {
  type CardInput,
  type CardsInput,
  describe,
  parseCard,
  parseCards,
  refuseRepeats,
} from './parse';
import { HAND_SIZE } from './pattern';

const BOARD_SIZES = [0, 3, 4, 5];

/** Such as `Td`. */
export function formatCard(card: CardInput): string {
  return cards.formatCard(parseCard(card));
}

/** Such as `As Td`. */
export function formatCards(list: CardsInput): string {
  return parseCards(list).map(cards.formatCard).join(' ');
}

/** 0 for a two, 12 for an ace. */
export function rankOf(card: CardInput): number {
  return cards.rankOf(parseCard(card));
}

/** 0 to 3, in the order of `SUITS`. */
export function suitOf(card: CardInput): number {
  return cards.suitOf(parseCard(card));
}

/** A deck that starts in order, `2c` to `As`, and is dealt from the top. */
export class Deck extends BaseDeck {
  /** Shuffles the cards that remain: from `random` if given, or else from `node:crypto`. */
  override shuffle(random: Shuffler = { nextInt: (bound) => randomInt(bound) }): this {
    if (typeof (random as Partial<Shuffler> | null)?.nextInt !== 'function') {
      throw new TypeError(`Expected an object with nextInt(bound), not ${describe(random)}.`);
    }
    return super.shuffle(random);
  }
}

/** Ranks 5 to 52 cards by their best five. The result is frozen. */
export function rankHand(hand: CardsInput): HandRank {
  const held = parseCards(hand);
  if (held.length < HAND_SIZE) {
    throw new RangeError(`A hand needs at least ${HAND_SIZE} cards, not ${held.length}.`);
  }
  const rank = rankTrusted(held);
  Object.freeze(rank.best);
  return Object.freeze(rank);
}

/** Negative if `a` loses to `b`, 0 if they tie, positive if it wins: `sort` puts the weakest first. */
export function compareRanks(a: HandRank, b: HandRank): number {
  return strengthOf(a) - strengthOf(b);
}

/** The index of every hand that ties for best. */
export function winners(ranks: readonly HandRank[]): number[] {
  return winnersTrusted(listOf(ranks, 'ranks').map((rank) => ({ strength: strengthOf(rank) })));
}

/** Exact odds of 2 to 10 two-card hands, over every way to finish a board of 0, 3, 4 or 5 cards. */
export function countOdds(hands: readonly CardsInput[], board: CardsInput = []): Odds {
  const held = listOf(hands, 'hands').map(parseCards);
  const shown = parseCards(board);
  if (held.length < 2 || held.length > MAX_HANDS) {
    throw new RangeError(`Odds need 2 to ${MAX_HANDS} hands, not ${held.length}.`);
  }
  held.forEach(({ length }, hand) => {
    if (length !== 2) throw new RangeError(`Hand ${hand} needs 2 cards, not ${length}.`);
  });
  if (!BOARD_SIZES.includes(shown.length)) {
    throw new RangeError(`A board has 0, 3, 4 or 5 cards, not ${shown.length}.`);
  }
  refuseRepeats(shown.concat(...held));
  return countTrusted(held, shown);
}

function strengthOf(rank: HandRank): number {
  const strength = (rank as Partial<HandRank> | null | undefined)?.strength;
  if (typeof strength === 'number') return strength;
  throw new TypeError(`Expected a result of rankHand, not ${describe(rank)}.`);
}

function listOf<T>(items: readonly T[], name: string): T[] {
  if (Array.isArray(items)) return Array.from<T>(items);
  throw new TypeError(`Expected a list of ${name}, not ${describe(items)}.`);
}
