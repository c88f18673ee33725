import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { count } from '../platform/printable';
import { UsageError } from '../platform/usage-error';
import { importData } from '../storage/backup/import';
import { splitLines } from '../storage/backup/lines';
import { withDatabase } from './with-database';

/** No text starts with this byte, and every gzip file does. */
const GZIP_START = 0x1f;

export async function run(file: string | undefined): Promise<void> {
  if (file === undefined && process.stdin.isTTY) {
    throw new UsageError('Give one export file, or pipe it in.');
  }
  const input = file === undefined || file === '-' ? process.stdin : await openFile(file);
  try {
    await withDatabase({ mayBeNew: true }, async (database) => {
      const rows = await importData(database, splitLines(chunksOf(input))).catch(
        (error: unknown) => {
          throw new Error(`${(error as Error).message.replace(/\.?$/, '.')} Nothing was imported.`);
        },
      );
      console.error(`Imported ${count(rows, 'row')} into ${database.description}.`);
    });
  } finally {
    input.destroy();
  }
}

async function openFile(file: string): Promise<Readable> {
  try {
    return (await open(file)).createReadStream();
  } catch (error) {
    throw new UsageError(`Cannot read the export: ${(error as Error).message}`);
  }
}

/** A generator, so that reading starts only when the first line is asked for. */
async function* chunksOf(input: Readable): AsyncIterable<Buffer> {
  await once(input, 'readable');
  const start = input.read() as Buffer | null;
  input.unshift(start ?? '');
  const isZipped = start?.[0] === GZIP_START;
  const text = isZipped ? pipeline(input, createGunzip(), () => undefined) : input;
  try {
    yield* text;
  } catch (error) {
    if (!isZipped) throw error;
    throw new Error(`The gzip file is cut short or damaged: ${(error as Error).message}`);
  }
}
