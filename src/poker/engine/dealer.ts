import { boardMixes, MIX_COUNT } from './board-mixes';
import { type Card, RANKS, rankOf, SUITS, suitOf } from './cards';
import { fillPlainOutcomes, flushOutcome, type Hands, heldInSuit, winnersOf } from './outcome';

const RANK_COUNT = RANKS.length;
const SUIT_COUNT = SUITS.length;

/** Tells who wins when one card joins four, in three look-ups. Cards are places among the unseen. */
export class Dealer {
  private readonly next = boardMixes().next;
  private readonly ranks: Uint8Array;
  private readonly suits: Uint8Array;
  /** By mix. */
  private readonly plainOutcomes = new Int32Array(MIX_COUNT);
  /** By a suit, and below it the ranks that the board has in that suit. */
  private readonly flushOutcomes = new Int32Array(SUIT_COUNT << RANK_COUNT);

  private mix = 0;
  /** By suit: the place of the four cards in `flushOutcomes`. */
  private readonly suited = new Int32Array(SUIT_COUNT);
  /** The flush that the four cards already give. A fifth can only raise an outcome. */
  private flush = 0;

  constructor(hands: Hands, unseen: readonly Card[]) {
    this.ranks = Uint8Array.from(unseen, rankOf);
    this.suits = Uint8Array.from(unseen, suitOf);
    fillPlainOutcomes(hands, this.plainOutcomes);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const held = heldInSuit(hands, suit);
      for (let onBoard = 0; onBoard < 1 << RANK_COUNT; onBoard++) {
        this.flushOutcomes[(suit << RANK_COUNT) | onBoard] = flushOutcome(held, onBoard);
      }
    }
  }

  show(a: number, b: number, c: number, d: number): void {
    this.mix = this.flush = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.suited[suit] = suit << RANK_COUNT;
    this.add(a);
    this.add(b);
    this.add(c);
    this.add(d);
  }

  winnersWith(card: number): number {
    const plain = this.plainOutcomes[this.mixWith(card)] ?? 0;
    return winnersOf(greater(plain, this.flushWith(card)));
  }

  private add(card: number): void {
    this.mix = this.mixWith(card);
    this.flush = this.flushWith(card);
    this.suited[this.suits[card] ?? 0] = this.suitedWith(card);
  }

  private mixWith(card: number): number {
    return this.next[this.mix * RANK_COUNT + (this.ranks[card] ?? 0)] ?? 0;
  }

  private flushWith(card: number): number {
    return greater(this.flush, this.flushOutcomes[this.suitedWith(card)] ?? 0);
  }

  private suitedWith(card: number): number {
    return (this.suited[this.suits[card] ?? 0] ?? 0) | (1 << (this.ranks[card] ?? 0));
  }
}

const greater = (a: number, b: number) => (a > b ? a : b);
