import { InputError, pointer, sentence } from '../../core/input-error';
import { type Refusal, type RefusalCode, REFUSALS } from '../../core/refusal';

export const PROBLEM_JSON = 'application/problem+json';

export type ProblemCode = RefusalCode | 'internal_error';

export const STATUSES: Readonly<Record<ProblemCode, number>> = { ...REFUSALS, internal_error: 500 };

export const TITLES: Readonly<Record<ProblemCode, string>> = {
  invalid_request: 'The request is not valid',
  unauthenticated: 'A valid token is needed',
  invalid_credentials: 'The name or the password is wrong',
  not_found: 'There is no such thing',
  method_not_allowed: 'The route does not take this method',
  request_timeout: 'The request arrived too slowly',
  session_closed: 'The game session is closed',
  action_not_allowed: 'The action is not allowed now',
  insufficient_funds: 'The balance is too low',
  hand_not_eligible: 'The hand was not backed pre-flop',
  too_many_bets: 'The race has all the bets that it takes',
  session_open: 'The ranked game session is still open',
  round_in_progress: 'A round is in progress',
  name_taken: 'The name is taken',
  refill_not_allowed: 'The wallet cannot be refilled now',
  body_too_large: 'The body is too large',
  unsupported_media_type: 'The body is not sent as JSON',
  idempotency_key_reused: 'The key was used for another request',
  rate_limited: 'There were too many requests',
  headers_too_large: 'The headers are too large',
  internal_error: 'The service has a fault',
  unavailable: 'The service cannot answer now',
};

export interface FieldError {
  readonly pointer?: string;
  readonly parameter?: string;
  readonly detail: string;
}

/** An RFC 9457 problem. */
export interface Problem {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly detail: string;
  readonly code: ProblemCode;
  readonly errors?: readonly FieldError[];
}

export function problem(code: ProblemCode, detail: string): Problem {
  const type = `urn:trifecta:problem:${code}`;
  return { type, title: TITLES[code], status: STATUSES[code], detail, code };
}

export function problemOf(refusal: Refusal): Problem {
  const plain = problem(refusal.code, refusal.message);
  if (refusal.code !== 'invalid_request') return plain;
  if (!(refusal instanceof InputError)) {
    return { ...plain, errors: [{ pointer: '', detail: refusal.message }] };
  }
  const errors = refusal.faults.map((fault) => ({
    ...(refusal.source === 'body'
      ? { pointer: pointer(fault.path) }
      : { parameter: String(fault.path[0]) }),
    detail: sentence(fault),
  }));
  return { ...plain, errors };
}
