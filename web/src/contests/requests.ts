import { api, at, call } from '../api/client';
import type { Contest } from '../api/types';
import { download } from '../lib/browser';
import { randomHex } from '../lib/crypto';

export function advance({ id, step }: Contest): Promise<Contest> {
  const body = { step, clientSeed: randomHex(8) };
  return call(api.POST('/v1/contests/{id}/advance', { ...at({ id }), body }));
}

/** Not a plain link, which would send no token and so get no account column. */
export async function downloadStandings(contest: Contest): Promise<void> {
  const request = api.GET('/v1/contests/{id}/standings.csv', { ...at(contest), parseAs: 'blob' });
  const file = await call(request);
  const header = (await request).response.headers.get('Content-Disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(header)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="(.+?)"/.exec(header)?.[1];
  download(name ?? `${contest.name}.csv`, file);
}
