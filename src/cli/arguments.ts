import { InvalidArgumentError } from 'commander';
import { InputError } from '../core/input-error';
import { attempt, type Parser } from '../core/values';

/** Adapts one of our parsers to commander, which names the option and its value in the error. */
export function argParser<T>(parse: Parser<T>): (value: string) => T {
  return (value) => {
    const parsed = attempt(parse, value);
    if (parsed instanceof InputError) throw new InvalidArgumentError(parsed.under('It').message);
    return parsed;
  };
}
