import { type Fault, InputError, invalid, quote } from './input-error';

/**
 * Turns untrusted JSON into a value of the games, or throws an `InputError`. DTOs and replays
 * share these, so a record is judged by the very checks that live play makes.
 */
export interface Parser<T> {
  (value: unknown): T;
  readonly optional?: true;
}

export type Shape<T> = { readonly [Field in keyof T]-?: Parser<T[Field]> };

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The usual complaint: what would be right, and what came. */
export function expected(what: string, value: unknown): InputError {
  return invalid(
    isAbsent(value) ? `is required: send ${what}` : `must be ${what}, not ${quote(value)}`,
  );
}

export function optional<T>(parse: Parser<T>): Parser<T | undefined> {
  const parseIfPresent = (value: unknown) => (isAbsent(value) ? undefined : parse(value));
  return Object.assign(parseIfPresent, { optional: true as const });
}

export function withDefault<T>(parse: Parser<T>, fallback: T): Parser<T> {
  const parseIfPresent = (value: unknown) => (isAbsent(value) ? fallback : parse(value));
  return Object.assign(parseIfPresent, { optional: true as const });
}

/** Adds a check that needs the parsed value. */
export function checked<T>(parse: Parser<T>, check: (parsed: T) => void): Parser<T> {
  return (value) => {
    const parsed = parse(value);
    check(parsed);
    return parsed;
  };
}

export const text: Parser<string> = (value) => {
  if (typeof value !== 'string') throw expected('a string', value);
  return value;
};

export function integer(min: number, max: number): Parser<number> {
  return (value) => {
    if (typeof value !== 'number' || !Number.isInteger(value) || value < min || value > max) {
      throw expected(`a whole number from ${min} to ${max}`, value);
    }
    return value + 0; // -0 becomes 0
  };
}

/** A whole number in a query, a path or a variable, where everything is text. */
export function integerText(min: number, max: number): Parser<number> {
  const parse = integer(min, max);
  return (value) =>
    parse(typeof value === 'string' && /^\d{1,16}$/.test(value) ? Number(value) : value);
}

export function oneOf<const T extends string>(choices: readonly T[]): Parser<T> {
  return choice(choices, (value) => value);
}

/** A name in any letter case, given back in its canonical spelling. */
export function nameOf<const T extends string>(names: readonly T[]): Parser<T> {
  return choice(names, (value) => value.trim().toLowerCase());
}

function choice<T extends string>(
  choices: readonly T[],
  fold: (text: string) => string,
): Parser<T> {
  const byKey = new Map(choices.map((name) => [fold(name), name]));
  return (value) => {
    const found = typeof value === 'string' ? byKey.get(fold(value)) : undefined;
    if (found === undefined) throw expected(`one of ${choices.join(', ')}`, value);
    return found;
  };
}

export function listOf<T>(parse: Parser<T>, min: number, max: number, what: string): Parser<T[]> {
  const wanted = `a list of ${min === max ? min : `${min} to ${max}`} ${what}`;
  return (value) => {
    if (!Array.isArray(value)) throw expected(wanted, value);
    if (value.length < min || value.length > max) {
      throw invalid(`must be ${wanted}, but has ${value.length}`);
    }
    return value.map((item, index) => {
      const parsed = attempt(parse, item);
      if (parsed instanceof InputError) throw parsed.under(index);
      return parsed;
    });
  };
}

/** An object with exactly these fields. Absent optional fields are left out of the result. */
export function objectOf<T extends object>(shape: Shape<T>): Parser<T> {
  const fields = Object.entries<Parser<unknown>>(shape);
  const names = Object.keys(shape);
  return (value) => {
    if (!isObject(value))
      throw expected(`an object with ${names.join(', ') || 'no fields'}`, value);
    const faults = unknownFields(value, names);
    const result: Record<string, unknown> = {};
    for (const [name, parse] of fields) {
      const parsed = attempt(parse, value[name]);
      if (parsed instanceof InputError) faults.push(...parsed.under(name).faults);
      else if (parsed !== undefined) result[name] = parsed;
    }
    if (faults.length > 0) throw new InputError(faults);
    return result as T;
  };
}

export function unknownFields(value: object, known: readonly string[]): Fault[] {
  return Object.keys(value)
    .filter((name) => !known.includes(name))
    .map((name) => ({
      path: [name],
      complaint: `is not a known field: ${known.length > 0 ? `use ${known.join(', ')}` : 'none is taken here'}`,
    }));
}

/** Gives the error back as a value, for callers that gather several. */
export function attempt<T>(parse: Parser<T>, value: unknown): T | InputError {
  try {
    return parse(value);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The index of the first item that came before, or -1. */
export function firstRepeat(items: readonly unknown[]): number {
  return items.findIndex((item, index) => items.indexOf(item) < index);
}
