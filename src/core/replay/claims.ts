import { InputError, invalid, type Path } from '../input-error';
import type { Outline, Scalar, Spelling } from '../outline';
import { attempt, expected, isAbsent, isObject, unknownFields } from '../values';

const MAX_VALUE_LENGTH = 256;

/** Where a record differs from the replay. `expected` is the replay's value, `actual` the record's. */
export interface Difference {
  readonly path: Path;
  readonly expected: Scalar | null;
  readonly actual: Scalar | null;
  /** An explanation, where the two values are not enough. */
  readonly reason?: string;
}

const isList = (outline: Outline): outline is readonly [Outline] => Array.isArray(outline);

/**
 * Refuses a claim whose structure differs from the outline. Values are not checked here: a payout of
 * 19.599999 is a bug in the server under test, so it is reported as a difference.
 */
export function checkLayout(outline: Outline, claim: unknown, path: Path): void {
  if (typeof outline === 'function') {
    if (typeof claim === 'object') throw expected('a single value', claim).under(...path);
    if (typeof claim === 'number' && !Number.isFinite(claim)) {
      throw invalid('is too large a number', ...path);
    }
    if (typeof claim === 'string' && claim.length > MAX_VALUE_LENGTH) {
      throw invalid(`is too long: send at most ${MAX_VALUE_LENGTH} characters`, ...path);
    }
  } else if (isList(outline)) {
    if (!Array.isArray(claim)) throw expected('a list', claim).under(...path);
    claim.forEach((item, index) => checkLayout(outline[0], item, [...path, index]));
  } else {
    const names = Object.keys(outline);
    if (!isObject(claim)) {
      throw expected(`an object with any of ${names.join(', ')}`, claim).under(...path);
    }
    const faults = unknownFields(claim, names);
    if (faults.length > 0) throw new InputError(faults).under(...path);
    for (const [name, field] of Object.entries(outline)) {
      if (!isAbsent(claim[name])) checkLayout(field, claim[name], [...path, name]);
    }
  }
}

/** Compares the fields that a claim holds with ours. The claim has passed `checkLayout`. */
export function compareClaim(
  outline: Outline,
  ours: unknown,
  claim: unknown,
  path: Path,
): Difference | null {
  if (isAbsent(claim) || claim === ours) return null;
  if (typeof outline === 'function') {
    const actual = respell(outline, claim as Scalar);
    return actual === ours ? null : { path, expected: ours as Scalar | null, actual };
  }
  if (ours === null) return { path, expected: null, actual: 'an object' };
  if (isList(outline)) {
    return compareLists(outline[0], ours as unknown[], claim as unknown[], path);
  }
  for (const [name, field] of Object.entries(outline)) {
    const [our, their] = [ours, claim].map((holder) => (holder as Record<string, unknown>)[name]);
    const difference = compareClaim(field, our, their, [...path, name]);
    if (difference) return difference;
  }
  return null;
}

export function compareLists(
  item: Outline,
  ours: readonly unknown[],
  claims: readonly unknown[],
  path: Path,
): Difference | null {
  if (ours.length !== claims.length) {
    const reason = 'The lists differ in length.';
    return { path, expected: ours.length, actual: claims.length, reason };
  }
  for (const [index, claim] of claims.entries()) {
    const difference = compareClaim(item, ours[index], claim, [...path, index]);
    if (difference) return difference;
  }
  return null;
}

function respell(spelling: Spelling, value: Scalar): Scalar {
  const respelt = attempt(spelling, value);
  return respelt instanceof InputError ? value : (respelt as Scalar);
}
