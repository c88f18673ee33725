import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { IsIn, IsInt, Max, Min } from 'class-validator';
import { type Cents, DOLLAR, formatMoney, MAX_WRITTEN_LENGTH, moneyUpTo } from '../../core/money';
import { seed } from '../../core/seed';
import { integerText, listOf, nameOf, type Parser } from '../../core/values';
import { IsParsed, mustBe } from './is-parsed';
import { inAnyCase, moneyPattern, SEED_PATTERN } from './patterns';

// Each of these both checks a field and describes it in the contract.

/** A value that `parse` reads, and the schema of what it takes. */
export function IsFormat(parse: Parser<unknown>, schema: object): PropertyDecorator {
  return applyDecorators(ApiProperty(schema), IsParsed(parse));
}

export function moneySchema(max: Cents, { withCents = true } = {}): object {
  const least = (withCents ? 1 : DOLLAR) / DOLLAR;
  const asText = {
    type: 'string',
    pattern: moneyPattern(max, { withCents }),
    maxLength: MAX_WRITTEN_LENGTH,
    description: `From ${least.toFixed(2)} to ${formatMoney(max)}, as \`"2"\`, \`"2.00"\`, \`"$2"\`, \`"£2"\` or \`"2,00"\`.`,
  };
  return {
    oneOf: [{ type: 'number', minimum: least, maximum: max / DOLLAR, multipleOf: least }, asText],
  };
}

export const IsMoney = ({ max }: { max: Cents }): PropertyDecorator =>
  IsFormat(moneyUpTo(max), moneySchema(max));

export function IsSeed(): PropertyDecorator {
  const [minimum, maximum] = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
  const description = 'A signed 64-bit integer. Quote one beyond ±(2^53 - 1).';
  const asText = { type: 'string', pattern: SEED_PATTERN, description };
  return IsFormat(seed, {
    oneOf: [{ type: 'integer', format: 'int64', minimum, maximum }, asText],
  });
}

export function nameSchema(names: readonly string[]): object {
  const otherSpellings = { pattern: inAnyCase(names), description: 'The same in any letter case.' };
  return {
    anyOf: [{ enum: [...names] }, otherSpellings].map((one) => ({ type: 'string', ...one })),
  };
}

/** One of these names, in any letter case. */
export const IsNameIn = (names: readonly string[]): PropertyDecorator =>
  IsFormat(nameOf(names), nameSchema(names));

export function listSchema(items: object, minItems: number, maxItems: number): object {
  return { type: 'array', items, minItems, maxItems };
}

/** `plural` names the items in an error, as in "a list of 3 symbols". */
export function IsListOfNames(
  names: readonly string[],
  plural: string,
  min: number,
  max = min,
): PropertyDecorator {
  return IsFormat(listOf(nameOf(names), plural, min, max), listSchema(nameSchema(names), min, max));
}

export function IsOneOf(choices: readonly string[]): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ type: String, enum: [...choices] }),
    IsIn(choices, mustBe(`one of ${choices.join(', ')}`)),
  );
}

export function IsIntFrom(minimum: number, maximum?: number): PropertyDecorator {
  const options = mustBe(`a whole number from ${minimum}${maximum ? ` to ${maximum}` : ''}`);
  return applyDecorators(
    ApiProperty({ type: 'integer', minimum, maximum }),
    IsInt(options),
    Min(minimum, options),
    Max(maximum ?? Infinity, options),
  );
}

/** A whole number in a query. Implicit conversion would take `0x10` and `1e1`. */
export const IsIntText = (minimum: number, maximum: number): PropertyDecorator =>
  IsFormat(integerText(minimum, maximum), { type: 'integer', minimum, maximum });
