// How four hands will stand on every board that a later street can show.
import type { Card } from './cards';
import { Dealer } from './dealer';
import { countOdds } from './odds';
import { type Hands, unseenCards } from './outcome';

/** One street, as seen from now. All the boards that it can show are equally likely. */
export interface Forecast {
  /** In how many ways each of those boards can be finished. */
  readonly finishes: number;
  /** By `board * 4 + hand`: how many of the finishes the hand wins or ties. */
  readonly wins: Uint8Array | Uint16Array | Uint32Array;
}

const HANDS = 4;

/** A forecast for this street and for each later one before the river, from 0, 3 or 4 cards. */
export function forecast(hands: Hands, board: readonly Card[]): [Forecast, ...Forecast[]] {
  const now = playOut(hands, [board]);
  if (board.length === 4) return [now];
  const unseen = unseenCards(hands, board);
  if (board.length === 3) {
    const turns = unseen.map((card) => [...board, card]);
    return [now, playOut(hands, turns)];
  }
  const turns = forecastTurns(hands, unseen);
  return [now, forecastFlops(turns, unseen.length), turns];
}

function playOut(hands: Hands, boards: readonly (readonly Card[])[]): Forecast {
  const odds = boards.map((board) => countOdds(hands, board));
  const wins = odds.flatMap((street) => street.hands.map((hand) => hand.wins + hand.ties));
  return { finishes: odds[0]?.boards ?? 0, wins: Uint32Array.from(wins) };
}

// Cards a < b < c < d, counted among the unseen, are board number a + C(b, 2) + C(c, 3) + C(d, 4).
const choose2 = (n: number) => (n * (n - 1)) >> 1;
const choose3 = (n: number) => ((choose2(n) * (n - 2)) / 3) | 0;
const choose4 = (n: number) => (choose3(n) * (n - 3)) >> 2;

/** Visits each four of `count` cards, in the order of their board numbers. */
function forEachFour(count: number, visit: (a: number, b: number, c: number, d: number) => void) {
  for (let d = 0; d < count; d++) {
    for (let c = 0; c < d; c++) {
      for (let b = 0; b < c; b++) for (let a = 0; a < b; a++) visit(a, b, c, d);
    }
  }
}

/** Plays each whole board once, and credits its winners on the five turns that lead to it. */
function forecastTurns(hands: Hands, unseen: readonly Card[]): Forecast {
  const dealer = new Dealer(hands, unseen);
  // A turn has 40 finishes, so four counts fit in the bytes of one word and one sum adds to all.
  const turns = new Int32Array(choose4(unseen.length));
  const credit = (turn: number, winners: number) => (turns[turn] = (turns[turn] ?? 0) + winners);
  const oneEach = oneByteForEachWinner();

  forEachFour(unseen.length, (b, c, d, e) => {
    dealer.show(b, c, d, e);
    const withoutB = choose2(c) + choose3(d) + choose4(e);
    const withoutC = choose2(b) + choose3(d) + choose4(e);
    const withoutD = choose2(b) + choose3(c) + choose4(e);
    const withoutE = choose2(b) + choose3(c) + choose4(d);
    for (let a = 0; a < b; a++) {
      const winners = oneEach[dealer.winnersWith(a)] ?? 0;
      credit(b + withoutB, winners);
      credit(a + withoutB, winners);
      credit(a + withoutC, winners);
      credit(a + withoutD, winners);
      credit(a + withoutE, winners);
    }
  });
  return { finishes: unseen.length - 4, wins: new Uint8Array(turns.buffer) };
}

/** By set of winners: a word with 1 in the byte of each. */
function oneByteForEachWinner(): Int32Array {
  const bytes = Uint8Array.from(
    { length: HANDS << HANDS },
    (_, place) => (Math.floor(place / HANDS) >> (place % HANDS)) & 1,
  );
  return new Int32Array(bytes.buffer);
}

/** Sums a flop's turns. That meets each finish twice, as either of its cards can be the turn. */
function forecastFlops(turns: Forecast, count: number): Forecast {
  const wins = new Uint16Array(choose3(count) * HANDS);
  let turn = 0;
  const credit = (flop: number) => {
    for (let hand = 0; hand < HANDS; hand++) {
      const place = flop * HANDS + hand;
      wins[place] = (wins[place] ?? 0) + (turns.wins[turn * HANDS + hand] ?? 0);
    }
  };
  forEachFour(count, (a, b, c, d) => {
    credit(b + choose2(c) + choose3(d));
    credit(a + choose2(c) + choose3(d));
    credit(a + choose2(b) + choose3(d));
    credit(a + choose2(b) + choose3(c));
    turn++;
  });
  return { finishes: choose2(count - 3), wins: wins.map((twice) => twice / 2) };
}
