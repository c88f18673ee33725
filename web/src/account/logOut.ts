import { api } from '../api/client';
import { login } from '../api/login';
import { savedStore } from '../lib/store';

/** Tokens whose logout has not reached the service yet. They are saved across reloads. */
const unended = savedStore<readonly string[]>('logouts', []);

/** Logs out locally at once, and tells the service as soon as it can be reached. */
export function logOut(token: string): void {
  unended.set([...unended.get(), token]);
  login.set(null);
  void endToken(token);
}

/** Sends the logouts that an earlier page could not. */
export function finishLogouts(): void {
  for (const token of unended.get()) void endToken(token);
}

async function endToken(token: string): Promise<void> {
  const headers = { Authorization: `Bearer ${token}` };
  const { response } = await api.DELETE('/v1/tokens/current', { headers });
  if (response.ok || response.status === 401) {
    unended.set(unended.get().filter((other) => other !== token));
  }
}
