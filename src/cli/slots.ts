import { randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { type Seed, seed } from '../core/seed';
import { Dialogue, WELCOME } from '../games/slots/console/dialogue';
import { UsageError } from '../platform/usage-error';
import { readArgument } from './arguments';
import { EXIT, type ExitStatus } from './command';

export const usage = `Usage: trifecta slots [SEED]

Plays JMU Slots on standard input and output, exactly as a right submission does.
SEED is a signed 64-bit integer. Without one, the game is random.`;

export async function run(args: string[]): Promise<ExitStatus> {
  // Not parseArgs, which would take a negative seed for an option.
  const [written, ...extra] = args.filter((arg) => arg !== '--');
  if (extra.length > 0) throw new UsageError('Give at most one seed.');
  const chosen = readArgument('The seed', seed, written ?? String(randomBytes(8).readBigInt64BE()));
  try {
    await pipeline(play(chosen), process.stdout, { end: false });
  } catch (error) {
    // The reader has seen enough, as `head` does.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  } finally {
    // An input that is still open would keep the process alive after the goodbye.
    process.stdin.destroy();
  }
  return EXIT.success;
}

async function* play(chosen: Seed): AsyncGenerator<string> {
  const dialogue = new Dialogue(chosen);
  yield WELCOME;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    yield dialogue.answer(line);
    if (dialogue.isOver) return;
  }
  yield dialogue.end();
}
