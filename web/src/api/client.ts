import createClient from 'openapi-fetch';
import type { paths } from '../../../openapi/client';
import { persistentFetch } from './connection';
import { login, loginNotice } from './login';
import { Refusal } from './refusal';
import type { Problem } from './types';

const configured = document.querySelector<HTMLMetaElement>('meta[name=trifecta-api]')?.content;
export const API_URL = new URL(configured ?? '/', location.href).href.replace(/\/$/, '');

export const api = createClient<paths>({ baseUrl: API_URL, fetch: persistentFetch });

api.use({
  onRequest({ request }) {
    const token = login.get()?.token;
    if (token && !request.headers.has('Authorization')) {
      request.headers.set('Authorization', `Bearer ${token}`);
    }
  },
});

interface Answer<T> {
  data?: T;
  error?: unknown;
  response: Response;
}

interface Page<T> {
  data: T[];
  nextCursor: string | null;
}

const isProblem = (body: unknown): body is Problem =>
  typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;

/** The body of a successful answer. Any other is thrown as a `Refusal`. */
export async function bodyOf<T>(request: Promise<Answer<T>>): Promise<T> {
  const { data, error, response } = await request;
  if (response.ok) return data as T;
  if (!isProblem(error)) {
    throw new Refusal(`${API_URL} answered ${response.status}, and not as Trifecta does.`);
  }
  throw Refusal.of(error, response);
}

/** The same for a player's request. It logs out a player whose token has ended. */
export async function call<T>(request: Promise<Answer<T>>): Promise<T> {
  const token = login.get()?.token;
  try {
    return await bodyOf(request);
  } catch (error) {
    if (Refusal.from(error).code === 'unauthenticated' && token && token === login.get()?.token) {
      login.set(null);
      loginNotice.set('Your login has ended, so you are a guest until you log in again.');
    }
    throw error;
  }
}

/** Every item of a list that comes a page at a time. */
export async function allPages<T>(
  load: (query: { limit: number; cursor?: string }) => Promise<Answer<Page<T>>>,
): Promise<T[]> {
  const items: T[] = [];
  let cursor: string | undefined;
  do {
    const page = await call(load({ limit: 100, cursor }));
    items.push(...page.data);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}

/** The path parameters of a game session's routes. */
export const at = ({ id }: { id: string }) => ({ params: { path: { id } } });

export const atRound = (id: string, number: number) => ({ params: { path: { id, number } } });

/** The same with the session's version, so that the service refuses an action from a stale page. */
export const asSeen = ({ id, version }: { id: string; version: number }) => ({
  ...at({ id }),
  headers: { 'If-Match': `"${version}"` },
});
