/** One reason to turn a request down. A game declares its own beside its rules. */
export interface RefusalKind {
  readonly code: string;
  readonly status: number;
  readonly title: string;
}

const SHARED = {
  invalid_request: [400, 'The request is not valid'],
  unauthenticated: [401, 'A valid token is needed'],
  invalid_credentials: [401, 'The name or the password is wrong'],
  forbidden: [403, 'This is not yours to do'],
  suspended: [403, 'The account is suspended'],
  invalid_registration_code: [403, 'Registering needs the right code'],
  not_found: [404, 'There is no such thing'],
  method_not_allowed: [405, 'The route does not take this method'],
  request_timeout: [408, 'The request arrived too slowly'],
  session_closed: [409, 'The game session is closed'],
  action_not_allowed: [409, 'The action is not allowed now'],
  insufficient_funds: [409, 'The balance is too low'],
  session_open: [409, 'The ranked game session is still open'],
  round_in_progress: [409, 'A round is in progress'],
  name_taken: [409, 'The name is taken'],
  refill_not_allowed: [409, 'The wallet cannot be refilled now'],
  stale_version: [412, 'The game session has moved on'],
  body_too_large: [413, 'The body is too large'],
  unsupported_media_type: [415, 'The body is not sent as JSON'],
  idempotency_key_reused: [422, 'The key was used for another request'],
  rate_limited: [429, 'There were too many requests'],
  headers_too_large: [431, 'The headers are too large'],
  internal_error: [500, 'The service has a fault'],
  unavailable: [503, 'The service cannot answer now'],
} as const;

/** A kind, or the code of one that belongs to no game. */
export type RefusalReason = RefusalKind | keyof typeof SHARED;

export const SHARED_CODES = Object.keys(SHARED) as (keyof typeof SHARED)[];

export function kindOf(reason: RefusalReason): RefusalKind {
  if (typeof reason !== 'string') return reason;
  const [status, title] = SHARED[reason];
  return { code: reason, status, title };
}

/** A request that was turned down. The message says what was wrong and what would be right. */
export class Refusal extends Error {
  readonly kind: RefusalKind;

  constructor(
    reason: RefusalReason,
    detail: string,
    readonly retryAfterSeconds?: number,
  ) {
    // No stack trace is taken: it would be most of the cost of replaying a refused action.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(detail);
    Error.stackTraceLimit = stackTraceLimit;
    this.kind = kindOf(reason);
  }

  get code(): string {
    return this.kind.code;
  }
}

/** Gives a refusal in place of throwing it, for one request among several that share some work. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
