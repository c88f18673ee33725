import fc from 'fast-check';
import { InputError } from './input-error';
import { attempt } from './values';
import { MAX_SEED, MIN_SEED, seed } from './seed';

const FUZZ = { seed: 1, numRuns: 1000 };

describe('a seed', () => {
  it.each([
    [42, '42'],
    ['42', '42'],
    [' +007 ', '7'],
    [-0, '0'],
    [2 ** 53 - 1, '9007199254740991'],
    [1 - 2 ** 53, '-9007199254740991'],
    ['9223372036854775807', '9223372036854775807'],
    ['-9223372036854775808', '-9223372036854775808'],
  ])('%j is %s', (value, canonical) => {
    expect(seed(value)).toBe(canonical);
  });

  it.each([2 ** 53, -(2 ** 53), 1e300])('%d is never rounded: it must be quoted', (value) => {
    expect(() => seed(value)).toThrow('quote it');
  });

  it.each([
    ['9223372036854775808'],
    ['-9223372036854775809'],
    [1.5],
    ['0x10'],
    [''],
    [true],
    [[1]],
  ])('%j is refused with the range', (value) => {
    expect(() => seed(value)).toThrow(`from ${MIN_SEED} to ${MAX_SEED}`);
  });

  it('keeps every 64-bit integer exactly', () => {
    const longs = fc.bigInt({ min: MIN_SEED, max: MAX_SEED }).map(String);
    fc.assert(
      fc.property(longs, (long) => seed(long) === long),
      FUZZ,
    );
  });

  it('is a canonical 64-bit integer or an input error, for anything', () => {
    const nearSeed = fc.string({
      unit: fc.constantFrom(...'0123456789+- .n\ufeff'),
      maxLength: 21,
    });
    const anything = fc.oneof(nearSeed, fc.bigInt().map(String), fc.double(), fc.jsonValue());
    const property = fc.property(anything, (value) => {
      const read = attempt(seed, value);
      return read instanceof InputError || String(BigInt.asIntN(64, BigInt(read))) === read;
    });
    fc.assert(property, FUZZ);
  });
});
