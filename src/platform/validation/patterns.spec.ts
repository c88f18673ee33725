import fc from 'fast-check';
import { InputError } from '../../core/input-error';
import { moneyUpTo } from '../../core/money';
import { MAX_SEED, seed } from '../../core/seed';
import { attempt, nameOf } from '../../core/values';
import { inAnyCase, moneyPattern, SEED_PATTERN } from './patterns';

const textOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });
const amounts = textOf(
  '0',
  '0',
  '00',
  '1',
  '4',
  '5',
  '49',
  '50',
  '999',
  '.',
  '.',
  ',',
  '$',
  '£',
  '+',
  '-',
  ' ',
);
const nearLimit = fc
  .tuple(fc.constantFrom('', '-', '+', '-00'), fc.bigInt(-9n, 9n), fc.integer({ min: 0, max: 18 }))
  .map(([sign, step, place]) => sign + String(MAX_SEED + step * 10n ** BigInt(place)));

test.each([
  ['money up to 50', moneyPattern(5000), moneyUpTo(5000), amounts],
  ['money up to 1,000', moneyPattern(100_000), moneyUpTo(100_000), amounts],
  ['money up to 455', moneyPattern(45_500), moneyUpTo(45_500), amounts],
  ['a short seed', SEED_PATTERN, seed, amounts],
  ['a seed near its limit', SEED_PATTERN, seed, nearLimit],
  ['a name', inAnyCase(['Ab', 'B']), nameOf(['Ab', 'B']), textOf('a', 'A', 'b', 'B', ' ', '\t')],
])('the pattern of %s takes just what its parser does', (_, pattern, parse, texts) => {
  const samples = fc.sample(texts, { seed: 1, numRuns: 5000, unbiased: true });
  const regex = new RegExp(pattern);
  const parsed = samples.filter((text) => !(attempt(parse, text) instanceof InputError));
  expect(samples.filter((text) => regex.test(text))).toEqual(parsed);
  expect(Math.min(parsed.length, samples.length - parsed.length)).toBeGreaterThan(100);
});
