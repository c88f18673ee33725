/** In an expected answer, stands for any value of a kind. */
export class Shape {
  constructor(
    private readonly name: string,
    readonly fits: (value: unknown) => boolean,
  ) {}

  toJSON(): string {
    return `<${this.name}>`;
  }
}

const text = (name: string, pattern: RegExp) =>
  new Shape(name, (value) => typeof value === 'string' && pattern.test(value));

export const ID = text('an id: letters, digits, _ and -', /^[\w-]{1,100}$/);
export const TEXT = text('text', /\S/);
export const SEED = text('a whole number, as a string', /^-?\d+$/);
export const MONEY = text('money with two decimals, as a string', /^-?\d+\.\d\d$/);
export const CARD = text('a card', /^[2-9TJQKA][cdhs]$/);
export const BOOLEAN = new Shape('true or false', (value) => typeof value === 'boolean');

export const anyOf = (values: readonly unknown[]) =>
  new Shape(`one of ${values.join(', ')}`, (value) => values.includes(value));

export const several = (count: number, each: unknown) => Array<unknown>(count).fill(each);

/**
 * As much of `actual` as `expected` speaks of, so that the two are equal if it is right. Extra
 * fields are left out, and so is any value that fits its shape, since it may differ on every run.
 */
export function seenAs(expected: unknown, actual: unknown): unknown {
  if (expected instanceof Shape) return expected.fits(actual) ? expected : actual;
  if (Array.isArray(expected) && Array.isArray(actual)) {
    return actual.map((item, index) => seenAs(expected[index], item));
  }
  if (!isRecord(expected) || !isRecord(actual)) return actual;
  return Object.fromEntries(
    Object.keys(expected).map((key) => [key, seenAs(expected[key], actual[key])]),
  );
}

/** The value at a path such as `round.reels`, or `undefined`. */
export function valueAt(json: unknown, path: string): unknown {
  const step = (value: unknown, key: string) =>
    typeof value === 'object' && value !== null
      ? (value as Record<string, unknown>)[key]
      : undefined;
  return path.split('.').reduce(step, json);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
