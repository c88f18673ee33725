import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { fieldsOf, type RequestClass, type Schema } from '../validation/request-fields';

export const INTEGER: Schema = { type: 'integer' };
export const TIME: Schema = { type: String, format: 'date-time' };
export const MONEY: Schema = { type: String, pattern: '^-?\\d+\\.\\d{2}$', example: '5.00' };
export const SEED: Schema = { type: String, pattern: '^-?\\d+$', example: '42' };
export const SESSION_ID: Schema = {
  type: String,
  pattern: '^ses_',
  example: 'ses_5f0c1b7e9a3d4c62b8e47d1a20c9f635',
};

/** Stands in an enum for the names of the games, which are filled in when the contract is written. */
export const EVERY_GAME = '*';

export const enumOf = (values: readonly string[]): Schema => ({ type: String, enum: [...values] });

export const orNull = (schema: Schema): Schema => ({ ...schema, nullable: true });

/** A field of an answer. */
export function Field(schema: Schema, description?: string): PropertyDecorator {
  return ApiProperty({ description, ...schema });
}

export function ListOf(item: Type<object>, description?: string): PropertyDecorator {
  return Field({ type: [item] }, description);
}

/** Tells the contract of a request class's fields, from their constraints. */
export function describeRequest<Dto extends RequestClass>(dto: Dto, place?: 'query'): Dto {
  const defaults = new dto() as Record<string, unknown>;
  for (const { name, schema } of fieldsOf(dto)) {
    if (typeof schema.type === 'function') describeRequest(schema.type as RequestClass);
    // Generators make a body's field required if it has a default, so only a query shows one.
    Field({ ...schema, ...(place && { default: defaults[name] }), ...withoutTuple(schema) })(
      dto.prototype as object,
      name,
    );
  }
  return dto;
}

/** Generators type a list of one exact length as a tuple, which no list from an answer would fit. */
function withoutTuple({ minItems, maxItems, description = '' }: Schema): Schema {
  if (minItems === undefined || minItems !== maxItems) return {};
  return { maxItems: undefined, description: `Exactly ${minItems}. ${description}`.trim() };
}
