import { type Path, pointer } from '../input-error';
import type { Scalar } from '../outline';

/** A place where a record parts from the rules. `expected` is ours, and `actual` the record's. */
export interface Difference {
  readonly path: Path;
  readonly expected: Scalar | null;
  readonly actual: Scalar | null;
  /** Why, in a sentence, where the two values do not say it all. */
  readonly reason?: string;
}

export function verdictOn(difference: Difference | null) {
  if (!difference) return { matches: true, pointer: null, expected: null, actual: null };
  const { path, expected, actual } = difference;
  return { matches: false, pointer: pointer(path), expected, actual };
}
