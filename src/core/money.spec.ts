import fc from 'fast-check';
import { InputError } from './input-error';
import { formatMoney, moneyUpTo, signedMoney } from './money';
import { attempt } from './values';

const wager = moneyUpTo(5000);
const FUZZ = { seed: 1, numRuns: 1000 };

describe('reading money', () => {
  it.each([
    [5, 500],
    [5.5, 550],
    ['5.50', 550],
    ['.5', 50],
    [' 5 ', 500],
    ['$5', 500],
    ['£5', 500],
    ['5,50', 550],
    ['5.', 500],
    ['+5.000', 500],
    [0.01, 1],
    [19.99, 1999],
    [50, 5000],
  ])('takes %j as %i cents', (value, cents) => {
    expect(wager(value)).toBe(cents);
  });

  it.each([
    [0.001, 'finer than a cent'],
    [1e-7, 'finer than a cent'],
    ['5.505', 'finer than a cent'],
    [0.1 + 0.2, 'finer than a cent'],
    [0, 'more than zero'],
    ['-0.00', 'more than zero'],
    [-5, 'more than zero'],
    [50.01, 'above the limit at 50.01: send from 0.01 to 50.00'],
    [1e21, 'too large'],
    [Infinity, 'too large'],
    ['1,000', 'ambiguous'],
    ['$1,000.00', 'ambiguous'],
    ['5,5000', 'an amount of money'],
    [true, 'an amount of money, such as 5 or "5.50", not true'],
    [[5], 'not a list'],
    [{ amount: 5 }, 'not an object'],
    ['five', 'not "five"'],
    ['', 'an amount of money'],
    ['.', 'an amount of money'],
    ['1e1', 'an amount of money'],
    ['0'.repeat(65), 'an amount of money'],
    [null, 'is required'],
  ])('refuses %j: %s', (value, cause) => {
    expect(() => wager(value)).toThrow(cause);
  });

  it('reads back what it writes', () => {
    const property = fc.property(fc.maxSafeInteger(), (cents) => {
      expect(formatMoney(cents)).toMatch(/^-?(0|[1-9]\d*)\.\d\d$/);
      expect(signedMoney(formatMoney(cents))).toBe(cents);
    });
    fc.assert(property, FUZZ);
  });

  it('reads a JSON number of whole cents exactly, whatever the float is', () => {
    const cents = fc.integer({ min: -1e12, max: 1e12 });
    fc.assert(
      fc.property(cents, (amount) => signedMoney(JSON.parse(formatMoney(amount))) === amount),
      FUZZ,
    );
  });

  it('gives whole cents in range or an input error, for anything', () => {
    const nearMoney = fc.string({ unit: fc.constantFrom(...'0012359..,,+-$£ e'), maxLength: 6 });
    const property = fc.property(fc.oneof(nearMoney, fc.double(), fc.jsonValue()), (value) => {
      const read = attempt(wager, value);
      return read instanceof InputError || (Number.isInteger(read) && read >= 1 && read <= 5000);
    });
    fc.assert(property, FUZZ);
  });
});

describe('writing money', () => {
  it.each([
    [550, '5.50'],
    [-500, '-5.00'],
    [-1, '-0.01'],
    [0, '0.00'],
    [-0, '0.00'],
    [100_000_000, '1000000.00'],
  ])('shows %i cents as %s', (cents, written) => {
    expect(formatMoney(cents)).toBe(written);
  });
});
