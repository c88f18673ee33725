import { type Path, pointer } from '../input-error';
import type { Scalar } from '../outline';

/** Where a record differs from the replay. `expected` is the replay's value, `actual` the record's. */
export interface Difference {
  readonly path: Path;
  readonly expected: Scalar | null;
  readonly actual: Scalar | null;
  /** An explanation, where the two values are not enough. */
  readonly reason?: string;
}

export function verdictOn(difference: Difference | null) {
  if (!difference) return { matches: true, pointer: null, expected: null, actual: null };
  const { path, expected, actual } = difference;
  return { matches: false, pointer: pointer(path), expected, actual };
}
