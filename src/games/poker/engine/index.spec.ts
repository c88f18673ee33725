import * as poker from '.';

const { compareRanks, countOdds, Deck, formatCards, parseCards, rankHand, winners } = poker;

describe('cards', () => {
  it.each([
    ['As Td'],
    ['AsTd'],
    ['as10d'],
    [' A♠, 10♦ '],
    ['A♠\ufe0fT♦\ufe0f'],
    [['AS', '10D']],
    [[51, 'td']],
  ])('reads %j', (input) => expect(parseCards(input)).toEqual([51, 21]));

  it('writes every card so that it reads back', () => {
    for (let card = 0; card < poker.DECK_SIZE; card++) {
      const name = poker.formatCard(card);
      expect(poker.parseCard(name)).toBe(card);
      expect(poker.RANKS[poker.rankOf(name)] + poker.SUITS[poker.suitOf(name)]).toBe(name);
    }
  });
});

describe('a deck', () => {
  it('deals from the top, and burns', () => {
    const deck = new Deck();
    expect(formatCards([...deck.deal(2), ...deck.burn().deal()])).toBe('2c 3c 5c');
    expect(deck.remaining).toBe(48);
  });

  it('shuffles by itself, and keeps every card', () => {
    const [first, second] = [new Deck().shuffle().deal(52), new Deck().shuffle().deal(52)];
    expect(first).not.toEqual(second);
    expect(first.toSorted((a, b) => a - b)).toEqual(new Deck().deal(52));
  });

  it('shuffles from the source that it is given', () => {
    expect(formatCards(new Deck().shuffle({ nextInt: () => 0 }).deal(3))).toBe('3c 4c 5c');
  });
});

describe('hand ranks', () => {
  const ranks = ['As Ah Ad 6c 6d Kd', '2c 3d 4h 5s Ac', '6s 6h Ac Ad As'].map(rankHand);

  it('compare by strength alone', () => {
    expect(ranks.toSorted(compareRanks).map((rank) => rank.category)).toEqual([
      'straight',
      'full_house',
      'full_house',
    ]);
    expect(compareRanks(ranks[0], ranks[2])).toBe(0);
    expect(winners(ranks)).toEqual([0, 2]);
  });

  it('cannot be changed', () => {
    expect([ranks[0], ranks[0].best, poker.CATEGORIES].every(Object.isFrozen)).toBe(true);
  });

  it('agree with the fast evaluator', () => {
    const cards = parseCards('As Ah Ad 6c 6d Kd 2c');
    expect(poker.strengthOfSeven(...cards)).toBe(ranks[0].strength);
  });
});

it('counts odds from card names, with or without a board', () => {
  expect(countOdds(['As Ah', 'Ks Kh']).boards).toBe(1_712_304);
  expect(countOdds(['As Ah', ['Ks', 'Kh']], '2c 7d 9h Jc').hands[1]).toEqual({
    wins: 2,
    ties: 0,
    chance: 2 / 44,
    equity: 2 / 44,
  });
});

const elevenHands = Array.from({ length: 11 }, (_, hand) => [2 * hand, 2 * hand + 1]);

it.each([
  ['"1s" is not a card', () => parseCards('As 1s')],
  ['"spades" is not a card', () => parseCards('As spades')],
  ['52 is not a card', () => poker.formatCard(52)],
  ['-1 is not a card', () => poker.rankOf(-1)],
  ['1.5 is not a card', () => poker.suitOf(1.5)],
  ['5n is not a card', () => poker.parseCard(5n)],
  ['undefined is not a card', () => parseCards(Array(2))],
  ['null is not a card', () => parseCards([null])],
  ['a list is not a card', () => parseCards([[5]])],
  ['Expected cards, such as "As Kd" or ["As", "Kd"], not an object', () => rankHand({})],
  ['As is given twice', () => rankHand('As Kd Qd Jd as')],
  ['A hand needs at least 5 cards, not 4', () => rankHand('As Kd Qd Jd')],
  ['Expected a result of rankHand, not "As Kd"', () => compareRanks('As Kd', 'Qs Qd')],
  ['Expected a result of rankHand, not null', () => winners([null])],
  ['Expected a list of hands, not "As Kd"', () => countOdds('As Kd')],
  ['Odds need 2 to 10 hands, not 1', () => countOdds(['As Kd'])],
  ['Odds need 2 to 10 hands, not 11', () => countOdds(elevenHands)],
  ['Hand 1 needs 2 cards, not 3', () => countOdds(['As Kd', '2c 3c 4c'])],
  ['A board has 0, 3, 4 or 5 cards, not 2', () => countOdds(['As Kd', '2c 3c'], '4c 5c')],
  ['Kd is given twice', () => countOdds(['As Kd', '2c 3c'], '4c 5c Kd')],
  ['Cannot deal 53 cards: 52 remain', () => new Deck().deal(53)],
  ['Expected an object with nextInt(bound), not a function', () => new Deck().shuffle(Math.random)],
  ['nextInt(52) must give 0 to 51, not 0.5', () => new Deck().shuffle({ nextInt: () => 0.5 })],
])('says: %s', (message, call) => expect(call).toThrow(message));
