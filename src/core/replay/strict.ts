import type { Game } from '../game';
import { type Fault, InputError, invalid, type Path } from '../input-error';
import { isAbsent, isObject } from '../values';

const UNCLAIMED = 'is required by --strict';

/** A record that claims little matches easily. This one must claim every draw and every payout. */
export function refuseUnlessStrict({ drawFields }: Game, rounds: unknown): void {
  if (!Array.isArray(rounds) || rounds.length === 0) {
    throw invalid(`${UNCLAIMED}, with at least one round`, 'rounds');
  }
  const faults = [...drawFields, 'payout'].flatMap((field) =>
    gapsIn(rounds, field.split('.'), ['rounds']),
  );
  if (faults.length > 0) throw new InputError(faults);
}

function gapsIn(value: unknown, fields: readonly string[], path: Path): Fault[] {
  if (isAbsent(value)) return [{ path, complaint: UNCLAIMED }];
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => gapsIn(item, fields, [...path, index]));
  }
  const [field, ...below] = fields;
  return field && isObject(value) ? gapsIn(value[field], below, [...path, field]) : [];
}
