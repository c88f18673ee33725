// The plain way to rank hands and count boards. It shares no code with the engine that it checks.
import fc from 'fast-check';

const NEW_DECK = Array.from({ length: 52 }, (_, card) => card);
const rankOf = (card) => card % 13;
const suitOf = (card) => Math.floor(card / 13);

/** `cardsOf('As Kd')` is `[51, 24]`. */
export function cardsOf(text) {
  const written = typeof text === 'string' ? text.split(' ').filter(Boolean) : text;
  return written.map(([rank, suit]) => 13 * 'cdhs'.indexOf(suit) + '23456789TJQKA'.indexOf(rank));
}

export const handsOf = (text) => text.split(',').map(cardsOf);

export const without = (...seen) => NEW_DECK.filter((card) => !seen.flat(2).includes(card));

/** Calls `visit` with each choice of `size` items, in one array that is used again. */
export function forEachChoice(items, size, visit, chosen = [], from = 0) {
  if (chosen.length === size) return visit(chosen);
  for (let place = from; place < items.length; place++) {
    chosen.push(items[place]);
    forEachChoice(items, size, visit, chosen, place + 1);
    chosen.pop();
  }
}

/** Scores five cards by the rule book: the category, then the ranks, as digits in base 13. */
export function scoreFive(cards) {
  const held = cards.map(rankOf);
  const copies = (rank) => held.filter((other) => other === rank).length;
  let ranks = held.toSorted((a, b) => copies(b) - copies(a) || b - a);
  const shape = ranks.map(copies).join('');
  const wheel = ranks.join() === '12,3,2,1,0';
  const straight = wheel || (shape === '11111' && ranks[0] - ranks[4] === 4);
  const flush = cards.every((card) => suitOf(card) === suitOf(cards[0]));
  if (wheel) ranks = [3, 2, 1, 0, 12];
  const category = [
    true,
    shape === '22111',
    shape === '22221',
    shape === '33311',
    straight,
    flush,
    shape === '33322',
    shape === '44441',
    straight && flush,
  ].lastIndexOf(true);
  return ranks.reduce((score, rank) => score * 13 + rank, category);
}

export function scoreBestFive(cards) {
  let best = 0;
  forEachChoice(cards, 5, (five) => (best = Math.max(best, scoreFive(five))));
  return best;
}

/** Calls `visit` with each whole board, and with whether each hand is the best on it. */
export function forEachShowdown(hands, board, score, visit) {
  forEachChoice(without(hands, board), 5 - board.length, (rest) => {
    const whole = board.concat(rest);
    const scores = hands.map((hand) => score(hand, whole));
    const top = scores.reduce((a, b) => (a > b ? a : b));
    visit(
      whole,
      scores.map((own) => own === top),
    );
  });
}

export const byTheBook = (hand, board) => scoreBestFive([...hand, ...board]);

export function plainOdds(hands, board, score = byTheBook) {
  const counts = hands.map(() => ({ wins: 0, ties: 0, shares: 0 }));
  let boards = 0;
  forEachShowdown(hands, board, score, (_, won) => {
    const kind = won.indexOf(true) === won.lastIndexOf(true) ? 'wins' : 'ties';
    for (let hand = 0; hand < hands.length; hand++) {
      if (!won[hand]) continue;
      counts[hand][kind]++;
      counts[hand].shares += kind === 'wins' ? 1 : 1 / won.filter(Boolean).length;
    }
    boards++;
  });
  return {
    boards,
    hands: counts.map(({ wins, ties, shares }) => ({
      wins,
      ties,
      chance: (wins + ties) / boards,
      equity: expect.closeTo(shares / boards, 9),
    })),
  };
}

/** Short decks make ties, full houses and straight flushes common. */
const DECKS = [
  NEW_DECK,
  NEW_DECK.filter((card) => suitOf(card) % 3 === 0),
  NEW_DECK.filter((card) => rankOf(card) >= 6),
  NEW_DECK.filter((card) => rankOf(card) <= 5 || rankOf(card) === 12),
];

/** `count` different cards, up to 26, in any order. */
export const someCards = (count) =>
  fc
    .constantFrom(...DECKS)
    .chain((deck) => fc.shuffledSubarray(deck, { minLength: count, maxLength: count }));

export const someDeal = (handCount, boardSize) =>
  someCards(2 * handCount + boardSize).map((cards) => ({
    hands: Array.from({ length: handCount }, (_, hand) => cards.slice(2 * hand, 2 * hand + 2)),
    board: cards.slice(2 * handCount),
  }));
