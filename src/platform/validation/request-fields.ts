import 'reflect-metadata';
import type { Type } from '@nestjs/common';
import type { ApiPropertyOptions } from '@nestjs/swagger';
import { getMetadataStorage } from 'class-validator';
import type { Parser } from '../../core/values';

/** A field's schema. `{}` takes the type that TypeScript declares. Unlike Nest's union, it can be spread. */
export type Schema = Omit<ApiPropertyOptions, 'type' | 'required'> & {
  readonly type?: 'integer' | 'array' | Type | [Type];
  readonly required?: false;
};

/** Bodies that work as they stand, by what each shows. */
export type Examples = Readonly<Record<string, object>>;

/** A class whose constraints declare a request. Declaring one does not load Nest. */
export interface RequestClass<Dto extends object = object> {
  new (): Dto;
  readonly examples?: Examples;
  /** Checks that span fields or items. It gets valid fields, and throws an `InputError`. */
  check?(request: never): void;
  /** One form for requests that mean the same, so that they are stored alike and share a key. */
  canonical?(request: never): object;
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- It declares that nothing is taken.
export class NoFieldsDto {}

/** What a named constraint knows of its values: how to read them, and how the contract shows them. */
export class Format {
  constructor(
    readonly parse: Parser<unknown>,
    readonly schema: Schema,
  ) {}
}

export interface RequestField {
  readonly name: string;
  readonly schema: Schema;
  readonly parse?: Parser<unknown>;
  /** The constraints whose fault the schema can put into words. */
  readonly described: readonly string[];
}

/** The schema that each stock constraint stands for. */
const STOCK: Readonly<Record<string, (limit: never) => Schema>> = {
  isOptional: () => ({ required: false, nullable: true }),
  isString: () => ({ type: String }),
  isBoolean: () => ({ type: Boolean }),
  isInt: () => ({ type: 'integer' }),
  isIn: (choices: string[]) => ({ type: String, enum: [...choices] }),
  min: (minimum: number) => ({ minimum }),
  max: (maximum: number) => ({ maximum }),
  arrayMinSize: (minItems: number) => ({ minItems }),
  arrayMaxSize: (maxItems: number) => ({ maxItems }),
  matches: ({ source }: RegExp) => ({ type: String, pattern: source }),
};

const ABOUT = Symbol('about');

/** Describes a request's field in the contract. Its constraints say the rest. */
export function About(description: string, more?: Schema): PropertyDecorator {
  return Reflect.metadata(ABOUT, { description, ...more });
}

const KNOWN = new WeakMap<object, readonly RequestField[]>();

/** Inherited fields come first. Stored idempotency keys depend on this order. */
export function fieldsOf(dto: RequestClass): readonly RequestField[] {
  const fields = KNOWN.get(dto) ?? collectFields(dto);
  KNOWN.set(dto, fields);
  return fields;
}

function collectFields(dto: RequestClass): RequestField[] {
  const all = getMetadataStorage().getTargetValidationMetadatas(dto, '', false, false);
  const parent = Object.getPrototypeOf(dto) as RequestClass;
  const inherited = parent.name ? fieldsOf(parent).map(({ name }) => name) : [];
  return [...new Set([...inherited, ...all.map(({ propertyName }) => propertyName)])].map(
    (name) => {
      const own = all.filter(({ propertyName }) => propertyName === name);
      const limits = own.map(({ constraints }) => (constraints as unknown[] | undefined)?.[0]);
      const format = limits.find((limit) => limit instanceof Format);
      const stock = own.map((rule, index) => STOCK[rule.name ?? '']?.(limits[index] as never));
      const about = Reflect.getMetadata(ABOUT, dto.prototype as object, name) as Schema | undefined;
      const description = [about?.description, format?.schema.description]
        .filter(Boolean)
        .join(' ');
      return {
        name,
        parse: format?.parse,
        schema: Object.assign(
          {},
          format?.schema,
          ...stock,
          about,
          description && { description },
        ) as Schema,
        described: own.flatMap((rule, index) =>
          stock[index] && !rule.message && !rule.each ? (rule.name ?? []) : [],
        ),
      };
    },
  );
}
