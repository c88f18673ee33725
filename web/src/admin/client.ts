import createClient from 'openapi-fetch';
import type { components, paths } from '../../../openapi/client';
import { API_URL, bodyOf } from '../api/client';
import { queries } from '../api/queries';
import { Refusal } from '../api/refusal';
import { createStore, savedStore } from '../lib/store';

export type AdminPlayer = components['schemas']['AdminPlayer'];
export type AdminContest = components['schemas']['AdminContest'];
export type Today = components['schemas']['Today'];

/** Kept only until the tab closes, and sent only by this client. */
export const adminToken = savedStore<string | null>('admin', null, () => sessionStorage);

/** Whether the service has stopped taking a token that it took before. */
export const tokenExpired = createStore(false);

/** Each request is sent once, with no time limit: an audit is slow, and must not start over. */
export const admin = createClient<paths>({ baseUrl: API_URL });

admin.use({
  onRequest({ request }) {
    const token = adminToken.get();
    if (token) request.headers.set('Authorization', `Bearer ${token}`);
  },
  // Ten wrong tokens lock the address out, so a refused one is never sent again.
  onResponse({ response }) {
    if (response.status !== 401 || !adminToken.get()) return;
    tokenExpired.set(true);
    adminToken.set(null);
  },
  onError: () => new Refusal(`No answer came from ${API_URL}.`),
});

export async function loadToday(headers?: HeadersInit): Promise<Today> {
  try {
    return await bodyOf(admin.GET('/v1/admin/today', { headers }));
  } catch (error) {
    if (Refusal.from(error).code !== 'not_found') throw error;
    throw new Refusal(
      'Administration is off on this server. Set ADMIN_TOKEN to a secret of at least 16 characters, and start the server again.',
    );
  }
}

/** Reloads the page's lists after a change, even a failed one, which may still have taken effect. */
export const change = <T>(request: Promise<T>): Promise<T> =>
  request.finally(() => void queries.invalidateQueries({ queryKey: ['admin'] }));
