import createClient from 'openapi-fetch';
import type { paths } from '../../../openapi/client';
import { persistentFetch } from './connection';
import { login, loginExpired } from './login';
import type { Problem } from './types';

const configured = document.querySelector<HTMLMetaElement>('meta[name=trifecta-api]')?.content;
export const API_URL = new URL(configured ?? '/', location.href).href.replace(/\/$/, '');

export const api = createClient<paths>({ baseUrl: API_URL, fetch: persistentFetch });

api.use({
  onRequest({ request }) {
    const token = login.get()?.token;
    if (token) request.headers.set('Authorization', `Bearer ${token}`);
  },
});

/** The service said no. The message is its own. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly problem?: Problem,
  ) {
    super(message);
  }

  static from(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    return new Refusal(error instanceof Error ? error.message : String(error));
  }

  /** What the service said about one field of the request. */
  about(field: string): string | undefined {
    return this.problem?.errors?.find(({ pointer }) => pointer === `/${field}`)?.detail;
  }
}

interface Answer<T> {
  data?: T;
  error?: unknown;
  response: Response;
}

const isProblem = (body: unknown): body is Problem =>
  typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;

/** The body of a successful answer. Any other is thrown as a `Refusal`. */
export async function call<T>(request: Promise<Answer<T>>): Promise<T> {
  const token = login.get()?.token;
  const { data, error, response } = await request;
  if (response.ok) return data as T;
  if (!isProblem(error)) {
    throw new Refusal(`${API_URL} answered ${response.status}, and not as Trifecta does.`);
  }
  if (error.code === 'unauthenticated' && token && token === login.get()?.token) {
    login.set(null);
    loginExpired.set(true);
  }
  throw new Refusal(error.detail, error);
}

/** The path parameters of a game session's routes. */
export const at = ({ id }: { id: string }) => ({ params: { path: { id } } });

export const atRound = (id: string, number: number) => ({ params: { path: { id, number } } });
