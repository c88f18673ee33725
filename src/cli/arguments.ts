import { InputError } from '../core/input-error';
import { attempt, type Parser } from '../core/values';
import { UsageError } from '../platform/usage-error';

/** Reads an argument with a parser of the games, and names it if it is wrong. */
export function readArgument<T>(name: string, parse: Parser<T>, value: unknown): T {
  const parsed = attempt(parse, value);
  if (parsed instanceof InputError) throw new UsageError(parsed.under(name).message);
  return parsed;
}
