import { uuid } from '../lib/crypto';
import { createStore } from '../lib/store';

const QUIET_PAUSES_MS = [300, 1000];
const PAUSE_MS = 3000;
const OVERDUE_MS = 5000;
const TIMEOUT_MS = 20_000;
const UNAVAILABLE = [502, 503, 504];
const MOVES_MONEY = /\/v1\/\w+\/sessions(\/|$)|\/refill$/;

/** The requests that have waited long enough for the player to be told. */
export const overdue = createStore<readonly Request[]>([]);

/** The answers that took more than one try. An earlier try may have taken effect. */
export const repeated = new WeakSet<Response>();

let round = new AbortController();

/** Ends every pause and every hanging try, so that all requests go again at once. */
export function retryNow(): void {
  round.abort();
  round = new AbortController();
}

addEventListener('online', retryNow);

/**
 * A `fetch` that keeps trying until the service answers. An unanswered action may have happened,
 * so every try carries the same `Idempotency-Key`, and it takes effect once.
 */
export async function persistentFetch(request: Request): Promise<Response> {
  if (request.method !== 'GET' && MOVES_MONEY.test(request.url)) {
    request.headers.set('Idempotency-Key', uuid());
  }
  const others = () => overdue.get().filter((waiting) => waiting !== request);
  const tell = () => overdue.set([...others(), request]);
  const timer = setTimeout(tell, OVERDUE_MS);
  for (let tries = 0; ; tries++) {
    const { signal } = round;
    const response = await tryOnce(request, signal);
    if (response && !UNAVAILABLE.includes(response.status)) {
      clearTimeout(timer);
      overdue.set(others());
      if (tries > 0) repeated.add(response);
      return response;
    }
    if (tries === QUIET_PAUSES_MS.length) tell();
    const asked = Number(response?.headers.get('Retry-After')) * 1000 || 0;
    await pause(Math.max(QUIET_PAUSES_MS[tries] ?? PAUSE_MS, asked), signal);
  }
}

async function tryOnce(request: Request, signal: AbortSignal): Promise<Response | null> {
  const attempt = new AbortController();
  void pause(TIMEOUT_MS, signal).then(() => attempt.abort());
  try {
    const response = await fetch(request.clone(), { signal: attempt.signal });
    // The connection can also break in the middle of the body.
    const body = await response.arrayBuffer();
    return new Response(body.byteLength > 0 ? body : null, response);
  } catch {
    return null;
  }
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      signal.removeEventListener('abort', end);
      resolve();
    };
    signal.addEventListener('abort', end);
    setTimeout(end, signal.aborted ? 0 : ms);
  });
}
