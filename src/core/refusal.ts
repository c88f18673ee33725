/** Every reason for which a request is turned down, with its HTTP status. */
export const REFUSALS = {
  invalid_request: 400,
  unauthenticated: 401,
  invalid_credentials: 401,
  not_found: 404,
  method_not_allowed: 405,
  request_timeout: 408,
  session_closed: 409,
  action_not_allowed: 409,
  insufficient_funds: 409,
  hand_not_eligible: 409,
  too_many_bets: 409,
  session_open: 409,
  round_in_progress: 409,
  name_taken: 409,
  refill_not_allowed: 409,
  body_too_large: 413,
  unsupported_media_type: 415,
  idempotency_key_reused: 422,
  rate_limited: 429,
  headers_too_large: 431,
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof REFUSALS;

/** A request that was turned down. The message says what was wrong and what would be right. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    detail: string,
    readonly retryAfterSeconds?: number,
  ) {
    // Nobody reads the trace of a refusal, and taking one is most of the cost of replaying it.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(detail);
    Error.stackTraceLimit = stackTraceLimit;
  }
}
