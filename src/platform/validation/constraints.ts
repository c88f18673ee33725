import { ValidateBy } from 'class-validator';
import { InputError } from '../../core/input-error';
import { type Cents, formatMoney, moneyUpTo } from '../../core/money';
import { seed } from '../../core/seed';
import { attempt, eachOf, integerText, nameOf, type Parser } from '../../core/values';
import { readRequest } from './read-request';
import { Format, type RequestClass, type Schema } from './request-fields';

/** Makes a named constraint, for a value that people write in several ways. */
export function constraint(
  name: string,
  parse: Parser<unknown>,
  schema: Schema = {},
): PropertyDecorator {
  const validate = (value: unknown) => !(attempt(parse, value) instanceof InputError);
  return ValidateBy({ name, constraints: [new Format(parse, schema)], validator: { validate } });
}

export const MONEY_INPUT: Schema = { oneOf: [{ type: 'number' }, { type: 'string' }] };

export function IsMoney({ max }: { max: Cents }): PropertyDecorator {
  const description = `Whole cents from 0.01 to ${formatMoney(max)}, as \`5\`, \`5.5\`, \`"5.50"\`, \`"$5"\`, \`"£5"\` or \`"5,50"\`.`;
  return constraint('isMoney', moneyUpTo(max), { ...MONEY_INPUT, description });
}

export function IsSeed(): PropertyDecorator {
  return constraint('isSeed', seed, {
    oneOf: [{ type: 'integer', format: 'int64' }, { type: 'string' }],
    description: 'A signed 64-bit integer. Quote one beyond ±(2^53 - 1).',
  });
}

/** One of these names, in any letter case. */
export function IsNameIn(names: readonly string[], { each = false } = {}): PropertyDecorator {
  const schema = {
    type: String,
    enum: [...names],
    isArray: each,
    description: 'In any letter case.',
  };
  return constraint('isNameIn', each ? eachOf(nameOf(names)) : nameOf(names), schema);
}

/** A whole number where everything is text. Implicit conversion would take `0x10` and `1e1`. */
export function IsIntText(minimum: number, maximum: number): PropertyDecorator {
  return constraint('isIntText', integerText(minimum, maximum), {
    type: 'integer',
    minimum,
    maximum,
  });
}

/** An object of another DTO class. The stock `ValidateNested` would take `[[]]` for one. */
export function IsNested(dto: RequestClass, { each = false } = {}): PropertyDecorator {
  const parse = (value: unknown) => readRequest(dto, value);
  return constraint('isNested', each ? eachOf(parse) : parse, { type: dto, isArray: each });
}
