import type { PipeTransform, Type } from '@nestjs/common';
import { validateSync, type ValidationError } from 'class-validator';
import { type Fault, InputError, type InputSource } from '../../core/input-error';
import { parseJsonBody } from '../../core/json';
import { attempt, unknownFields } from '../../core/parsers';
import { parsersOf } from './parsed';

/**
 * Turns a body or a query into a DTO, or refuses it with every fault. It stands in for Nest's
 * `ValidationPipe`, whose whitelist lets fields named `constructor` and `__proto__` pass unseen.
 */
export class InputPipe<Dto extends object> implements PipeTransform {
  constructor(
    private readonly dto: Type<Dto>,
    private readonly source: InputSource,
  ) {}

  transform(input: Buffer | Record<string, unknown> = {}): Dto {
    const written = Buffer.isBuffer(input) ? parseJsonBody(input) : input;
    const parsers = parsersOf(this.dto);
    const dto = new this.dto();
    for (const [field, parse] of Object.entries(parsers)) {
      const parsed = attempt(parse, written[field]);
      if (parsed !== undefined) Reflect.set(dto, field, parsed);
    }
    const faults = [
      ...unknownFields(written, Object.keys(parsers)),
      ...validateSync(dto).flatMap(faultsOf),
    ];
    if (faults.length > 0) throw new InputError(faults, this.source);
    return dto;
  }
}

function faultsOf({ property, value, constraints = {} }: ValidationError): readonly Fault[] {
  if (value instanceof InputError) return value.under(property).faults;
  return Object.values(constraints).map((complaint) => ({ path: [property], complaint }));
}
