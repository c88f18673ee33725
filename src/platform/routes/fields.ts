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
