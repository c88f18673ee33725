import { createDatabase } from '../../test/support/postgres.cjs';
import { startProcess, startService } from '../support/service.mjs';

const running = [];

/** Ours as it ships: it logs each request, and counts it against a limit. */
export async function startOurs(postgres, sharedDatabase) {
  const database = sharedDatabase ?? (await createDatabase(postgres.url));
  running.push(await startService({ DATABASE_URL: database, RATE_LIMIT: '1000000000' }));
  return { ...running.at(-1), database };
}

export async function startBaseline(database) {
  const env = { DATABASE_URL: database };
  running.push(await startProcess([new URL('baseline.mjs', import.meta.url)], env));
  return running.at(-1);
}

export function stopServers() {
  return Promise.all(running.splice(0).map((server) => server.stop()));
}
