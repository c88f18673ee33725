import { type Card, DECK_SIZE, formatCard, readCard } from './cards';

/** A card's number, or its name: `Td`, `10d`, `td` or `10♦`. */
export type CardInput = Card | string;

/** A list of cards, or one text such as `As Kd`, `As, Kd` or `AsKd`. */
export type CardsInput = string | readonly CardInput[];

/** Spaces, commas, or the gap between a suit and the next rank. */
const BETWEEN_CARDS = /[\s,]+|(?<=[cdhs♣♦♥♠][\ufe0e\ufe0f]?)(?=[\dtjqka][0cdhs♣♦♥♠])/i;

export function parseCard(input: CardInput): Card {
  const card = typeof input === 'string' ? readCard(input) : input;
  if (card !== undefined && Number.isInteger(card) && card >= 0 && card < DECK_SIZE) return card;
  throw new RangeError(
    `${describe(input)} is not a card${strangeLetter(input)}. Write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), ` +
      `such as "Td", or a whole number from 0 to ${DECK_SIZE - 1}.`,
  );
}

export function splitCards(text: string): string[] {
  return text.split(BETWEEN_CARDS).filter(Boolean);
}

/** Names a character that may only look like a rank or a suit, such as a Cyrillic с. */
export function strangeLetter(input: unknown): string {
  const [char] =
    (typeof input === 'string' && /[^ -~♣♦♥♠\p{Variation_Selector}]/u.exec(input)) || [];
  if (char === undefined) return '';
  const code = Number(char.codePointAt(0)).toString(16).toUpperCase().padStart(4, '0');
  const script = ['Cyrillic', 'Greek'].find((name) =>
    new RegExp(`\\p{sc=${name}}`, 'u').test(char),
  );
  return ` (its ${JSON.stringify(char)} is U+${code}${script ? `, a ${script} letter` : ''})`;
}

/** Refuses a card that is given twice. */
export function parseCards(input: CardsInput): Card[] {
  const items: unknown = typeof input === 'string' ? splitCards(input) : input;
  if (!Array.isArray(items)) {
    throw new TypeError(`Expected cards, such as "As Kd" or ["As", "Kd"], not ${describe(input)}.`);
  }
  const cards = [...(items as CardInput[])].map(parseCard);
  refuseRepeats(cards);
  return cards;
}

export function refuseRepeats(cards: readonly Card[]): void {
  const repeat = cards.find((card, place) => cards.indexOf(card) < place);
  if (repeat !== undefined) {
    throw new RangeError(`${formatCard(repeat)} is given twice: a deck has each card once.`);
  }
}

export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
