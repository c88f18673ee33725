import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidatorOptions } from 'class-validator';
import { InputError, invalid, type Path } from '../../core/input-error';
import { MAX_DEPTH } from '../../core/json';
import { eachOf, isObject, unknownFields, within } from '../../core/values';
import { type DtoClass, fieldsOf } from './dto';
import { holdsList, inputErrorOf, notAnObject, typeOf } from './errors';

/** Ten times what the largest valid request has. */
const MAX_VALUES = 1000;

export const VALIDATOR_OPTIONS: ValidatorOptions = {
  whitelist: true,
  forbidNonWhitelisted: true,
  forbidUnknownValues: false,
  stopAtFirstError: true,
  validationError: { target: true, value: true },
};

/** What `RequestPipe` does, for input that is no HTTP request: a record, a file or the environment. */
export function readDto<Dto extends object>(
  dto: DtoClass<Dto>,
  written: unknown,
  maxValues?: number,
): Dto {
  refuseUnsafe(dto, written, maxValues);
  const instance = plainToInstance(dto, written);
  const errors = validateSync(instance, VALIDATOR_OPTIONS);
  if (errors.length > 0) throw inputErrorOf(errors);
  return toPlain(instance);
}

/** The libraries drop a field such as `constructor` unseen or fail on it, and are slow on many values. */
export function refuseUnsafe(dto: DtoClass, written: unknown, maxValues = MAX_VALUES): void {
  if (!isObject(written)) throw notAnObject(dto, written);
  let count = 0;
  const visit = (value: unknown, path: Path): void => {
    if (++count > maxValues)
      throw invalid(
        `is too much: a request holds at most ${maxValues} values`,
        ...path.slice(0, 1),
      );
    if (typeof value !== 'object' || value === null) return;
    if (path.length > MAX_DEPTH) throw invalid('is nested too deeply', ...path.slice(0, 1));
    for (const [key, inner] of Object.entries(value)) {
      if (key in Object.prototype || key === 'prototype') {
        if (path.length > 0) throw invalid('is not a known field', ...path, key);
        throw new InputError(unknownFields(written, fieldsOf(dto).names));
      }
      visit(inner, [...path, Array.isArray(value) ? Number(key) : key]);
    }
  };
  visit(written, []);
}

/**
 * Gives a valid instance as a plain object, after its class's `check`. `null` is the same as absent,
 * and the fields are in one order however they were written.
 */
export function toPlain<Dto extends object>(instance: Dto): Dto {
  const dto = instance.constructor as DtoClass;
  const { names, nested } = fieldsOf(dto);
  const defaults = new dto() as Record<string, unknown>;
  const plain: Record<string, unknown> = {};
  for (const name of names) {
    const value = (instance as Record<string, unknown>)[name] ?? defaults[name];
    if (value === undefined) continue;
    plain[name] = nested.includes(name) ? nestedToPlain(dto, name, value) : value;
  }
  dto.check?.(plain as never);
  return (dto.canonical?.(plain as never) ?? plain) as Dto;
}

function nestedToPlain(dto: DtoClass, name: string, value: unknown): unknown {
  const one = (item: unknown): unknown => {
    // `ValidateNested` takes a list where an object belongs, as in `[[]]`.
    if (!isObject(item)) throw notAnObject(typeOf(dto, name), item);
    return toPlain(item);
  };
  return within(name, holdsList(dto, name) ? eachOf(one) : one, value);
}
