import type { Random } from './random';

const MULTIPLIER = 0x5deece66dn;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 0xb;
const HALF = 2 ** 24;
const HALF_MASK = HALF - 1;
const INT_RANGE = 2 ** 31;

/** `java.util.Random`, bit for bit. The 48-bit state is kept in halves, so no product is rounded. */
export class JavaRandom implements Random {
  private high: number;
  private low: number;

  /** Carries on from a saved `state`. */
  constructor(state: number) {
    this.high = Math.floor(state / HALF);
    this.low = state % HALF;
  }

  /** Java's `new Random(seed)`. */
  static fromSeed(seed: bigint | string | number): JavaRandom {
    return new JavaRandom(Number(BigInt.asUintN(48, BigInt(seed) ^ MULTIPLIER)));
  }

  get state(): number {
    return this.high * HALF + this.low;
  }

  nextInt(bound: number): number {
    if ((bound & (bound - 1)) === 0) return Math.floor(this.next31() / (INT_RANGE / bound));
    for (;;) {
      const bits = this.next31();
      const value = bits % bound;
      // Java draws again when this sum overflows an int: the last, partial run would be biased.
      if (bits - value + (bound - 1) < INT_RANGE) return value;
    }
  }

  private next31(): number {
    const low = this.low * MULTIPLIER_LOW + INCREMENT;
    const carry = Math.floor(low / HALF);
    this.high = (this.high * MULTIPLIER_LOW + this.low * MULTIPLIER_HIGH + carry) & HALF_MASK;
    this.low = low & HALF_MASK;
    return (this.high << 7) | (this.low >>> 17);
  }
}
