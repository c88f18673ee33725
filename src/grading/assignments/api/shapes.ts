/** A formatting mistake that still leaves the value readable. */
export type ValueForm = 'money form' | 'types';

/** In an expected answer, stands for any value of a kind. */
export class Shape {
  constructor(
    private readonly name: string,
    /** The value as it should be written, or `undefined` if it is not of this kind at all. */
    readonly rewrite: (value: unknown) => unknown,
  ) {}

  toJSON(): string {
    return `<${this.name}>`;
  }
}

const MONEY_TEXT = /^-?\d+\.\d\d$/;

export const matching = (name: string, pattern: RegExp) =>
  new Shape(name, (value) =>
    isScalar(value) && pattern.test(String(value)) ? String(value) : undefined,
  );

export const ID = matching('an id: letters, digits, _ and -', /^[\w-]{1,100}$/);
export const TEXT = matching('text', /\S/);
export const SEED = matching('a whole number, as a string', /^-?\d+$/);
export const CARD = matching('a card', /^[2-9TJQKA][cdhs]$/);
export const MONEY = new Shape('money with two decimals, as a string', (value) =>
  Number.isNaN(centsIn(value)) ? undefined : (centsIn(value) / 100).toFixed(2),
);

export const anyOf = (values: readonly unknown[]) =>
  new Shape(`one of ${values.join(', ')}`, (value) => values.find((one) => isSame(one, value)));

export const several = (count: number, each: unknown) => Array<unknown>(count).fill(each);

/** Reads `"5.00"`, and also `5`, `"$5"` and `4.999999999999`. Anything else is `NaN`. */
export function centsIn(value: unknown): number {
  const cents =
    isScalar(value) && value !== '' ? 100 * Number(String(value).replace(/[$,]/g, '')) : NaN;
  return Math.abs(cents - Math.round(cents)) < 1e-6 ? Math.round(cents) : NaN;
}

/**
 * Projects `actual` onto the fields of `expected`, so that a right answer compares equal to it.
 * A right value in the wrong format is normalised too, unless `keeps` returns true for that format.
 */
export function seenAs(
  expected: unknown,
  actual: unknown,
  keeps: (form: ValueForm, isWellFormed: boolean) => boolean = () => false,
): unknown {
  if (Array.isArray(expected) && Array.isArray(actual)) {
    return actual.map((item, index) => seenAs(expected[index], item, keeps));
  }
  if (Array.isArray(expected) && typeof actual === 'string' && !keeps('types', false)) {
    return seenAs(expected, actual.match(/\w+/g) ?? [], keeps);
  }
  if (isRecord(expected) && !(expected instanceof Shape) && isRecord(actual)) {
    const fields = Object.entries(expected).map(([key, one]) => [
      key,
      seenAs(one, actual[key], keeps),
    ]);
    return Object.fromEntries(fields);
  }
  const right = expected instanceof Shape ? expected.rewrite(actual) : expected;
  if (right === undefined || !isSame(right, actual)) return actual;
  const isWellFormed = right === actual;
  return keeps(isMoney(right) ? 'money form' : 'types', isWellFormed) && !isWellFormed
    ? actual
    : expected;
}

/** Compares loosely: `7` matches `"7"`, `"OPEN"` matches `"open"`, and a missing value matches `null`. */
function isSame(right: unknown, actual: unknown): boolean {
  if (right === null) return actual === null || actual === undefined;
  if (!isScalar(right) || !isScalar(actual)) return false;
  if (isMoney(right)) return centsIn(right) === centsIn(actual) || centsIn(right) === actual;
  if (typeof actual === 'number') return Number(right) === actual;
  return String(right).toLowerCase() === String(actual).toLowerCase();
}

const OTHER_NAMES = new Map([
  ['sessionId', 'id'],
  ['session_id', 'id'],
  ['close_reason', 'closeReason'],
  ['next_cursor', 'nextCursor'],
]);

/** Unwraps a body such as `{ "session": … }`, and gives its fields the handout's names. */
export function withPlainFields(body: unknown): unknown {
  if (!isRecord(body)) return body;
  const inside = Object.values(body).find((value) => isRecord(value) && 'balance' in value);
  if (inside && !('balance' in body)) return withPlainFields(inside);
  const renamed = [...OTHER_NAMES].filter(([other, name]) => other in body && !(name in body));
  if (renamed.length === 0) return body;
  return { ...body, ...Object.fromEntries(renamed.map(([other, name]) => [name, body[other]])) };
}

/** The value at a path such as `round.reels`, or `undefined`. */
export function valueAt(json: unknown, path: string): unknown {
  const step = (value: unknown, key: string) =>
    typeof value === 'object' && value !== null
      ? (value as Record<string, unknown>)[key]
      : undefined;
  return path.split('.').reduce(step, json);
}

function isMoney(value: unknown): boolean {
  return typeof value === 'string' && MONEY_TEXT.test(value);
}

function isScalar(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
