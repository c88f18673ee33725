import { createHash, createHmac } from 'node:crypto';
import type { Random } from './random';

const WORD_RANGE = 2 ** 32;

/** What the server publishes at opening, and is held to at closing. */
export function hashServerSeed(serverSeed: string): string {
  return createHash('sha256').update(serverSeed).digest('hex');
}

/** One ranked round's draws: the player cannot predict them, and the server cannot change them. */
export class HmacRandom implements Random {
  private bytes = Buffer.alloc(0);
  private offset = 0;
  private block = 0;

  constructor(
    private readonly serverSeed: string,
    private readonly clientSeed: string,
    private readonly round: number,
  ) {}

  nextInt(bound: number): number {
    const unbiasedRange = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = this.nextWord();
      if (word < unbiasedRange) return word % bound;
    }
  }

  private nextWord(): number {
    if (this.offset === this.bytes.length) {
      const message = `${this.clientSeed}:${this.round}:${this.block++}`;
      this.bytes = createHmac('sha256', this.serverSeed).update(message).digest();
      this.offset = 0;
    }
    this.offset += 4;
    return this.bytes.readUInt32BE(this.offset - 4);
  }
}
