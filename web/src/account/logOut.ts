import { api } from '../api/client';
import { login } from '../api/login';
import { savedStore } from '../lib/store';

/** The tokens that the service has yet to end. They outlive a reload. */
const unended = savedStore<readonly string[]>('logouts', []);

/** The visitor is a guest at once. The service is told as soon as it can be reached. */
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
