import { createHmac, hash } from 'node:crypto';
import type { Random } from './random';

const WORD_RANGE = 2 ** 32;
const WORDS_IN_A_BLOCK = 8;

/** What the server publishes at opening, and is held to at closing. */
export function hashServerSeed(serverSeed: string): string {
  return hash('sha256', serverSeed);
}

/** One ranked round's draws: the player cannot predict them, and the server cannot change them. */
export class HmacRandom implements Random {
  private bytes?: Buffer;

  constructor(
    private readonly serverSeed: string,
    private readonly clientSeed: string,
    private readonly round: number,
    /** How many words of the round's stream have been used. */
    public drawn = 0,
  ) {}

  nextInt(bound: number): number {
    const unbiasedRange = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = this.nextWord();
      if (word < unbiasedRange) return word % bound;
    }
  }

  private nextWord(): number {
    const place = this.drawn % WORDS_IN_A_BLOCK;
    if (place === 0 || !this.bytes) {
      const message = `${this.clientSeed}:${this.round}:${Math.floor(this.drawn / WORDS_IN_A_BLOCK)}`;
      this.bytes = createHmac('sha256', this.serverSeed).update(message).digest();
    }
    this.drawn++;
    return this.bytes.readUInt32BE(4 * place);
  }
}
