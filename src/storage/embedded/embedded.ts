import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { COLUMN_PARSERS } from '../column-parsers';
import { EmbeddedPool } from './embedded-pool';

const IN_MEMORY = ':memory:';
const FILES = 'pglite';

/** PGlite's files follow its PostgreSQL's major version, and no other version opens them. */
export const EMBEDDED_VERSION = '19';

export function describeEmbedded(dataDir: string): string {
  return dataDir === IN_MEMORY
    ? 'embedded (PGlite), in memory: nothing is kept'
    : `embedded (PGlite), in ${resolve(dataDir)}`;
}

export function hasEmbedded(dataDir: string): boolean {
  return existsSync(join(dataDir, FILES));
}

/** Starts PGlite, and gives it to TypeORM in the shape of the `pg` module. */
export async function openEmbedded(dataDir: string): Promise<{ Pool: new () => EmbeddedPool }> {
  const unlock = dataDir === IN_MEMORY ? undefined : lockFolder(resolve(dataDir));
  try {
    const pglite = await (unlock ? startIn(resolve(dataDir)) : start());
    return {
      Pool: class extends EmbeddedPool {
        constructor() {
          super(pglite, unlock);
        }
      },
    };
  } catch (error) {
    unlock?.();
    throw error;
  }
}

/* eslint-disable @typescript-eslint/no-require-imports -- a server on PostgreSQL loads neither */

function start(folder?: string): Promise<PGlite> {
  const { PGlite } = require('@electric-sql/pglite') as typeof import('@electric-sql/pglite');
  return PGlite.create(folder, { parsers: COLUMN_PARSERS });
}

/** PGlite does not lock its folder. The kernel's lock ends with the process, however that ends. */
function lockFolder(folder: string): () => void {
  const { tryLock } = require('fs-native-extensions') as typeof import('fs-native-extensions');
  let descriptor: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    descriptor = openSync(join(folder, 'lock'), 'a');
  } catch (error) {
    throw new Error(`DATA_DIR must be a folder that can be written: ${(error as Error).message}`);
  }
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new Error(
    `DATA_DIR ${folder} is locked: it is in use by another process. Stop that one, choose another folder, or share a PostgreSQL through DATABASE_URL.`,
  );
}

/* eslint-enable @typescript-eslint/no-require-imports */

async function startIn(folder: string): Promise<PGlite> {
  const files = join(folder, FILES);
  if (!existsSync(files)) {
    // Made aside and then renamed, so that a first start that is killed leaves no half database.
    const draft = `${files}.new`;
    rmSync(draft, { recursive: true, force: true });
    await (await start(draft)).close();
    renameSync(draft, files);
  }
  const version = readFileSync(join(files, 'PG_VERSION'), 'utf8').trim();
  if (version !== EMBEDDED_VERSION) {
    throw new Error(
      `DATA_DIR ${folder} holds files of PostgreSQL ${version}, and this release embeds ${EMBEDDED_VERSION}. Run "trifecta export" with the release that wrote them, then "trifecta import" with this one.`,
    );
  }
  return start(files);
}
