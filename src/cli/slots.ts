import { randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import type { Seed } from '../core/seed';
import { Dialogue, WELCOME } from '../games/slots/console/dialogue';

export async function run(seed: Seed = String(randomBytes(8).readBigInt64BE())): Promise<void> {
  try {
    await pipeline(play(seed), process.stdout, { end: false });
  } catch (error) {
    // The reader has seen enough, as `head` does.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  } finally {
    // An input that is still open would keep the process alive after the goodbye.
    process.stdin.destroy();
  }
}

async function* play(seed: Seed): AsyncGenerator<string> {
  const dialogue = new Dialogue(seed);
  yield WELCOME;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    yield dialogue.answer(line);
    if (dialogue.isOver) return;
  }
  yield dialogue.end();
}
