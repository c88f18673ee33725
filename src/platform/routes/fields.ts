import type { Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';

/** A field's schema. `{}` takes the type that TypeScript declares. Unlike Nest's union, it can be spread. */
export type Schema = Omit<ApiPropertyOptions, 'type' | 'required'> & {
  readonly type?: 'integer' | 'array' | Type | [Type];
  readonly required?: false;
};

export const INTEGER: Schema = { type: 'integer' };
export const TIME: Schema = { type: String, format: 'date-time' };
export const MONEY: Schema = { type: String, pattern: '^-?\\d+\\.\\d{2}$', example: '5.00' };
export const SEED: Schema = { type: String, pattern: '^-?\\d+$', example: '42' };

/** In a request, money and seeds come as a number or as a string. */
export const MONEY_INPUT: Schema = { oneOf: [{ type: 'number' }, { type: 'string' }] };
export const SEED_INPUT: Schema = {
  oneOf: [{ type: 'integer', format: 'int64' }, { type: 'string' }],
};

export const MONEY_SPELLINGS = 'Whole cents, as `5`, `5.5`, `"5.50"`, `"$5"`, `"£5"` or `"5,50"`.';
export const SEED_SPELLINGS = 'A signed 64-bit integer. Quote one beyond ±(2^53 - 1).';

export const enumOf = (values: readonly string[]): Schema => ({ type: String, enum: [...values] });

export const orNull = (schema: Schema): Schema => ({ ...schema, nullable: true });

export function described(schema: Schema, description: string): Schema {
  return { ...schema, description };
}

/** A field that the contract describes and no parser reads. */
export function Field(schema: Schema, description?: string): PropertyDecorator {
  return ApiProperty({ description, ...schema });
}

export function ListOf(item: Type<object>, description?: string): PropertyDecorator {
  return Field({ type: [item] }, description);
}
