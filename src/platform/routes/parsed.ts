import { ValidateBy } from 'class-validator';
import { InputError } from '../../core/input-error';
import type { Parser } from '../../core/parsers';
import { Field, type Schema } from './fields';

type Parsers = Record<string, Parser<unknown>>;

const PARSERS = Symbol('parsers');

/**
 * A field of a request DTO. The parser is the rules' own, so live play and replays judge a value
 * alike. It gives the field its value, class-validator its constraint, and the contract whether
 * the field is required.
 */
export function Parsed(parse: Parser<unknown>, schema: Schema): PropertyDecorator {
  const optional = parse.optional && ({ required: false, nullable: true } as const);
  return (prototype, field) => {
    const parsers = { ...parsersOf(prototype.constructor), [field]: parse };
    Reflect.defineMetadata(PARSERS, parsers, prototype.constructor);
    IsParsed()(prototype, field);
    Field({ ...optional, ...schema })(prototype, field);
  };
}

/** The parser of each field of a DTO class, inherited ones first. */
export function parsersOf(dto: object): Parsers {
  return (Reflect.getMetadata(PARSERS, dto) as Parsers | undefined) ?? {};
}

function IsParsed(): PropertyDecorator {
  return ValidateBy({
    name: 'isParsed',
    validator: { validate: (value) => !(value instanceof InputError) },
  });
}
