import { InputError, type Path, pointer, sentence } from '../../core/input-error';
import type { Refusal } from '../../core/refusal';

export const PROBLEM_JSON = 'application/problem+json';

/** An RFC 9457 problem. */
export function problemOf(refusal: Refusal) {
  const { code, status, title } = refusal.kind;
  const type = `urn:trifecta:problem:${code}`;
  return { type, title, status, detail: refusal.message, code, errors: errorsOf(refusal) };
}

function errorsOf(refusal: Refusal) {
  if (refusal.code !== 'invalid_request') return undefined;
  if (!(refusal instanceof InputError)) return [{ pointer: '', detail: refusal.message }];
  const placeOf = (path: Path) =>
    refusal.source === 'body' ? { pointer: pointer(path) } : { parameter: String(path[0]) };
  return refusal.faults.map((fault) => ({ ...placeOf(fault.path), detail: sentence(fault) }));
}
