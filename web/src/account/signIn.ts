import { api, call } from '../api/client';
import { chosenMode, type Login, login, loginNotice } from '../api/login';
import { Refusal } from '../api/refusal';
import { savedStore } from '../lib/store';
import { goBack } from './cameFrom';

interface Credentials {
  name: string;
  password: string;
}

/** The name of a registration that has had no answer yet. It outlives a reload. */
const unanswered = savedStore<string | null>('registering', null);

export function enter({ token, player: { id, name } }: Login): void {
  chosenMode.set('ranked');
  loginNotice.set(null);
  login.set({ token, player: { id, name } });
  goBack();
}

export async function logIn(body: Credentials): Promise<void> {
  enter(await call(api.POST('/v1/tokens', { body })));
}

/** If an earlier answer was lost, a taken name may be this player's own registration. */
export async function register(body: Credentials & { code?: string }): Promise<void> {
  const sentBefore = unanswered.get() === body.name;
  unanswered.set(body.name);
  try {
    enter(await call(api.POST('/v1/players', { body })));
  } catch (error) {
    const refusal = Refusal.from(error);
    if (refusal.code !== 'name_taken' || !(sentBefore || refusal.afterRetry)) throw refusal;
    await logIn({ name: body.name, password: body.password }).catch(() => Promise.reject(refusal));
  } finally {
    unanswered.set(null);
  }
}

/** If an earlier answer was lost, the code is used up and the new password may already work. */
export async function resetPassword(body: Credentials & { code: string }): Promise<void> {
  try {
    enter(await call(api.POST('/v1/password-resets', { body })));
  } catch (error) {
    const refusal = Refusal.from(error);
    if (refusal.code !== 'invalid_credentials' || !refusal.afterRetry) throw refusal;
    await logIn({ name: body.name, password: body.password }).catch(() => Promise.reject(refusal));
  }
}
