import { Transform } from 'class-transformer';
import { ValidateBy, type ValidationOptions } from 'class-validator';
import { InputError } from '../../core/input-error';
import { attempt, isAbsent, type Parser } from '../../core/values';

/** For a stock constraint: what would be right, such as "a number from 0 to 100". */
export const mustBe = (expected: string): ValidationOptions => ({ context: { expected } });

/**
 * For a value that people write in several ways. It is parsed once, as it is transformed. A wrong one
 * becomes the parser's error, which then fails validation.
 */
export function IsParsed(parse: Parser<unknown>): PropertyDecorator {
  const validate = (value: unknown) => !isAbsent(value) && !(value instanceof InputError);
  const whenAbsent = () => (attempt(parse, undefined) as InputError).faults[0]?.complaint ?? '';
  return (target, key) => {
    Transform(({ value }) => (isAbsent(value) ? undefined : attempt(parse, value)))(target, key);
    ValidateBy({ name: 'isParsed', validator: { validate } }, { message: whenAbsent })(target, key);
  };
}
