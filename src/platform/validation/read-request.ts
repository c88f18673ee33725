import { validateSync, type ValidationError } from 'class-validator';
import { InputError, invalid } from '../../core/input-error';
import { attempt, expected, isAbsent, isObject, unknownFields } from '../../core/values';
import { fieldsOf, type RequestClass, type RequestField } from './request-fields';

/**
 * Validates JSON against a DTO class, and gives its values in cents, cards and canonical names.
 * Throws an `InputError` with every wrong field. `null` is the same as absent.
 */
export function readRequest<Dto extends object>(dto: RequestClass<Dto>, written: unknown): Dto {
  const fields = fieldsOf(dto);
  const names = fields.map(({ name }) => name);
  if (!isObject(written)) {
    throw expected(`an object with ${names.join(', ') || 'no fields'}`, written);
  }
  const candidate = Object.create(dto.prototype as object) as Record<string, unknown>;
  for (const name of names) candidate[name] = written[name];
  const errors = names.length > 0 ? validateSync(candidate) : [];

  // The library's own whitelist lets fields named `constructor` and `__proto__` pass unseen.
  const faults = unknownFields(written, names);
  for (const field of fields) {
    const error = errors.find(({ property }) => property === field.name);
    if (error) faults.push(...explain(field, error).under(field.name).faults);
  }
  if (faults.length > 0) throw new InputError(faults);

  const defaults = new dto() as Record<string, unknown>;
  const request: Record<string, unknown> = {};
  for (const { name, parse = (value: unknown) => value } of fields) {
    const value = isAbsent(written[name]) ? defaults[name] : parse(written[name]);
    if (value !== undefined) request[name] = value;
  }
  dto.check?.(request as never);
  return (dto.canonical?.(request as never) ?? request) as Dto;
}

/** Says what would be right and what came, which the library's messages leave out. */
function explain(field: RequestField, { value, constraints = {} }: ValidationError): InputError {
  if (field.described.some((name) => name in constraints)) {
    const what = inWords(field);
    return Array.isArray(value) && what.startsWith('a list')
      ? invalid(`must be ${what}, but has ${value.length}`)
      : expected(what, value);
  }
  const parsed = field.parse && attempt(field.parse, value);
  if (parsed instanceof InputError) return parsed;
  const [message = ''] = Object.values(constraints);
  return invalid(message.replace(`${field.name} `, ''));
}

function inWords({ name, schema }: RequestField): string {
  const { type, title = name, enum: choices, minimum, maximum, minItems, maxItems } = schema;
  if (minItems !== undefined || maxItems !== undefined) {
    const count =
      minItems === maxItems ? minItems : `${minItems ?? 0} to ${maxItems ?? 'any number of'}`;
    return `a list of ${String(count)} ${title}`;
  }
  if (Array.isArray(choices)) return `one of ${choices.join(', ')}`;
  if (type === String) return 'a string';
  if (type === Boolean) return 'true or false';
  const from = minimum === undefined ? '' : ` from ${minimum}`;
  const to = maximum === undefined ? '' : ` ${from ? 'to' : 'up to'} ${maximum}`;
  return `${type === 'integer' ? 'a whole number' : 'a number'}${from}${to}`;
}
