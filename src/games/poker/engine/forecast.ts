// The chances of four hands on every board that a later street can show.
import type { Card } from './cards';
import { countOdds } from './odds';
import { type Hands, unseenCards } from './board-result';
import { winsOnFlops, winsOnTurns } from './street-wins';

/** One street, as seen from now. All the boards that it can show are equally likely. */
export interface Forecast {
  /** The number of runouts of each of those boards: the ways to deal its remaining cards. */
  readonly runouts: number;
  /** By `board * 4 + hand`: how many of the runouts the hand wins or ties. */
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
  const { length } = unseen;
  const turns = winsOnTurns(hands, unseen);
  return [
    now,
    { runouts: ((length - 3) * (length - 4)) / 2, wins: winsOnFlops(turns, length) },
    { runouts: length - 4, wins: turns },
  ];
}

function playOut(hands: Hands, boards: readonly (readonly Card[])[]): Forecast {
  const odds = boards.map((board) => countOdds(hands, board));
  const wins = odds.flatMap((street) => street.hands.map((hand) => hand.wins + hand.ties));
  return { runouts: odds[0]?.boards ?? 0, wins: Uint32Array.from(wins) };
}

/** For each bitmask of hands: the runouts won by backing the best of them on every board. */
export function winsOfFavourite({ wins }: Forecast): number[] {
  // By `rivals * 4 + hand`: the wins of a hand on the boards where just those rivals are ahead.
  const winsBehind = new Int32Array(HANDS << HANDS);
  const add = (hand: number, rivals: number, count: number) => {
    const place = (rivals << 2) | hand;
    winsBehind[place] = (winsBehind[place] ?? 0) + count;
  };
  for (let board = 0; board < wins.length; board += 4) {
    const a = wins[board] ?? 0;
    const b = wins[board + 1] ?? 0;
    const c = wins[board + 2] ?? 0;
    const d = wins[board + 3] ?? 0;
    // On equal counts the lower index is ahead, so that a set has one favourite.
    add(0, (below(a, b) & 2) | (below(a, c) & 4) | (below(a, d) & 8), a);
    add(1, (~below(a, b) & 1) | (below(b, c) & 4) | (below(b, d) & 8), b);
    add(2, (~below(a, c) & 1) | (~below(b, c) & 2) | (below(c, d) & 8), c);
    add(3, (~below(a, d) & 1) | (~below(b, d) & 2) | (~below(c, d) & 4), d);
  }
  const isFavourite = (place: number, set: number) =>
    (set >> (place & 3)) & 1 && !(set & (place >> 2));
  return Array.from({ length: 1 << HANDS }, (_, set) =>
    winsBehind.reduce((sum, count, place) => (isFavourite(place, set) ? sum + count : sum), 0),
  );
}

/** All ones if `a < b`, else 0. A branch here would be mispredicted half the time. */
const below = (a: number, b: number) => (a - b) >> 31;
