import { uuid } from '../lib/crypto';
import { createStore } from '../lib/store';

const QUIET_RETRIES_MS = [300, 1000];
const TIMEOUT_MS = 20_000;
const UNAVAILABLE = [502, 503, 504];
const MOVES_MONEY = /\/v1\/\w+\/sessions(\/|$)|\/refill$/;

/** The requests that wait for the player to press "Try again". */
export const stalled = createStore<readonly (() => void)[]>([]);

export function resume(): void {
  const waiting = stalled.get();
  stalled.set([]);
  for (const wake of waiting) wake();
}

addEventListener('online', resume);

/**
 * A `fetch` that keeps trying until the service answers. An unanswered action may have happened,
 * so every try carries the same `Idempotency-Key`, and it takes effect once.
 */
export async function persistentFetch(request: Request): Promise<Response> {
  if (request.method === 'POST' && MOVES_MONEY.test(request.url)) {
    request.headers.set('Idempotency-Key', uuid());
  }
  for (let tries = 0; ; tries++) {
    const response = await tryOnce(request);
    if (response && !UNAVAILABLE.includes(response.status)) return response;
    const pause = QUIET_RETRIES_MS[tries];
    const asked = Number(response?.headers.get('Retry-After')) * 1000 || 0;
    await new Promise<void>((wake) => {
      if (pause === undefined) stalled.set([...stalled.get(), wake]);
      else setTimeout(wake, Math.max(pause, asked));
    });
  }
}

async function tryOnce(request: Request): Promise<Response | null> {
  try {
    const response = await fetch(request.clone(), { signal: AbortSignal.timeout(TIMEOUT_MS) });
    // The connection can also break in the middle of the body.
    await response.clone().arrayBuffer();
    return response;
  } catch {
    return null;
  }
}
