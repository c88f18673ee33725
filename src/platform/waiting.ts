import { Refusal } from '../core/refusal';

/** The longest that a request waits for any one thing: a mutex, a connection or a statement. */
export const WAIT_LIMIT_MS = 5000;

export function unavailable(cause: string): Refusal {
  return new Refusal('unavailable', `${cause} Try again in a moment.`, 1);
}

/** Gives a function that tells whether the limit has passed since this call. */
export function startWaiting(limitMs = WAIT_LIMIT_MS): () => boolean {
  const deadline = performance.now() + limitMs;
  return () => performance.now() >= deadline;
}
