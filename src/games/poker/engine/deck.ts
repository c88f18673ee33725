import { type Card, DECK_SIZE } from './cards';

export interface Shuffler {
  /** A whole number from 0 to `bound - 1`. */
  nextInt(bound: number): number;
}

/** A deck that starts in order, `2c` to `As`, and is dealt from the top. It has no random source. */
export class BaseDeck {
  private readonly cards: Card[] = Array.from({ length: DECK_SIZE }, (_, card) => card);

  get remaining(): number {
    return this.cards.length;
  }

  /** Shuffles the cards that remain, exactly as `java.util.Collections.shuffle` does. */
  shuffle(random: Shuffler): this {
    const { cards } = this;
    for (let size = cards.length; size > 1; size--) {
      const other = random.nextInt(size);
      const [last, drawn] = [cards[size - 1], cards[other]];
      if (last === undefined || drawn === undefined || other >= size) {
        throw new RangeError(`nextInt(${size}) must give 0 to ${size - 1}, not ${other}.`);
      }
      cards[other] = last;
      cards[size - 1] = drawn;
    }
    return this;
  }

  deal(count = 1): Card[] {
    if (!Number.isInteger(count) || count < 0 || count > this.remaining) {
      throw new RangeError(`Cannot deal ${count} cards: ${this.remaining} remain.`);
    }
    return this.cards.splice(0, count);
  }

  burn(): this {
    this.deal(1);
    return this;
  }
}
