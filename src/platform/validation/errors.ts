import { plainToInstance } from 'class-transformer';
import type { ValidationError } from 'class-validator';
import { type Fault, InputError, invalid, MAX_FAULTS } from '../../core/input-error';
import { expected, isObject, unknownFields } from '../../core/values';
import { type DtoClass, fieldsOf } from './dto';

/** What would be right, where a stock constraint needs no `mustBe` to say so. */
const EXPECTED: Readonly<Record<string, string>> = {
  isString: 'a string',
  isBoolean: 'true or false',
};

/**
 * Words class-validator's errors: each names its field, what would be right and what came. Unknown
 * fields are first, and then the others as their class lists them. `itemType` is given for a list.
 */
export function inputErrorOf(errors: readonly ValidationError[], itemType?: DtoClass): InputError {
  const place = ({ target, property }: ValidationError) =>
    itemType ? 0 : fieldsOf(target?.constructor as DtoClass).names.indexOf(property);
  const first = errors.slice(0, MAX_FAULTS).sort((one, other) => place(one) - place(other));
  return new InputError(first.flatMap((error) => faultsOf(error, itemType)));
}

export function notAnObject(dto: DtoClass, value: unknown): InputError {
  return expected(`an object with ${fieldsOf(dto).names.join(', ') || 'no fields'}`, value);
}

/** The class that a field's `@Type` names. class-transformer tells it only by making one. */
export function typeOf(dto: DtoClass, field: string): DtoClass {
  const made = plainToInstance(dto, { [field]: {} }) as Record<string, object>;
  return made[field]?.constructor as DtoClass;
}

function faultsOf(error: ValidationError, itemType?: DtoClass): readonly Fault[] {
  const { property, constraints = {}, children = [] } = error;
  const value: unknown = error.value;
  const dto = error.target?.constructor as DtoClass;
  if ('whitelistValidation' in constraints)
    return unknownFields({ [property]: true }, fieldsOf(dto).names);

  const step = itemType ? Number(property) : property;
  const isNested = children.length > 0 || 'nestedValidation' in constraints;
  if (!isNested) return explain(error).under(step).faults;
  const type = itemType ?? typeOf(dto, property);
  const isList = !itemType && Array.isArray(value) && holdsList(dto, property);
  if (!isList && !isObject(value)) return notAnObject(type, value).under(step).faults;
  return inputErrorOf(children, isList ? type : undefined).under(step).faults;
}

export function holdsList({ prototype }: DtoClass, field: string): boolean {
  return Reflect.getMetadata('design:type', prototype as object, field) === Array;
}

function explain({ property, constraints = {}, contexts, ...error }: ValidationError): InputError {
  const value: unknown = error.value;
  if (value instanceof InputError) return value;
  const [name = '', message = ''] = Object.entries(constraints)[0] ?? [];
  const what = (contexts?.[name] as { expected?: string } | undefined)?.expected ?? EXPECTED[name];
  if (!what) return invalid(message.replace(`${property} `, ''));
  return Array.isArray(value) && what.startsWith('a list')
    ? invalid(`must be ${what}, but has ${value.length}`)
    : expected(what, value);
}
