import { invalid } from './input-error';
import { expected, type Parser } from './values';

/** A signed 64-bit integer in canonical decimal: a JSON number cannot hold one. */
export type Seed = string;

export const MIN_SEED = -(2n ** 63n);
export const MAX_SEED = 2n ** 63n - 1n;

const A_SEED = `a whole number from ${MIN_SEED} to ${MAX_SEED}, such as 42 or "42"`;

export const seed: Parser<Seed> = (value) => {
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw invalid(
      'is too large for a JSON number to hold exactly: quote it, as in "9007199254740993"',
    );
  }
  const written = typeof value === 'number' ? String(value) : value;
  if (typeof written !== 'string' || !/^[+-]?0*\d{1,19}$/.test(written.trim()))
    throw expected(A_SEED, value);
  const parsed = BigInt(written);
  if (parsed < MIN_SEED || parsed > MAX_SEED) throw expected(A_SEED, value);
  return parsed.toString();
};
