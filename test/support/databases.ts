import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase } from './postgres.cjs';

const { TEST_DATA_FOLDER, TEST_FOLDER, TEST_POSTGRES_URL } = process.env;

/** `describe`, or `describe.skip` on a machine without PostgreSQL. */
export const describeOnPostgres = TEST_POSTGRES_URL ? describe : describe.skip;

/** A folder that goes when the run ends. */
export function newFolder() {
  return mkdtempSync(join(TEST_FOLDER, 'case-'));
}

/** The variables that name a new, empty database. */
export async function newDatabase(kind: 'embedded' | 'postgres') {
  if (kind === 'postgres') return { DATABASE_URL: await createDatabase(TEST_POSTGRES_URL) };
  return { DATABASE_URL: '', DATA_DIR: mkdtempSync(join(TEST_DATA_FOLDER, 'case-')) };
}

/** For a test of something else. PostgreSQL, which is running already, costs the least. */
export async function quickestDatabase() {
  return TEST_POSTGRES_URL ? newDatabase('postgres') : { DATA_DIR: ':memory:' };
}

/** Sets variables for a command that runs in this process. */
export async function withVariables(env, run) {
  const replaced = jest.replaceProperty(process, 'env', { ...process.env, ...env });
  try {
    return await run();
  } finally {
    replaced.restore();
  }
}
