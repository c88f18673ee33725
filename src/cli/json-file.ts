import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { InputError, sentence } from '../core/input-error';
import type { Parser } from '../core/values';
import { printable } from '../platform/printable';
import { textOf } from '../platform/text';
import { UsageError } from '../platform/usage-error';

/** Reads a JSON file, or standard input for `-`. Whatever is wrong with it is a wrong call. */
export async function readJsonFile<T>(file: string, parse: Parser<T>): Promise<T> {
  const name = file === '-' ? 'Standard input' : file;
  const reading = file === '-' ? buffer(process.stdin) : readFile(file);
  const text = await reading.then(textOf).catch((error: unknown) => {
    throw new UsageError(`${name} cannot be read: ${(error as Error).message}`);
  });
  if (text.trim() === '') throw new UsageError(`${name} is empty.`);
  try {
    return parse(JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError) {
      throw new UsageError(
        `${name} is not valid JSON${lineOf(error, text)}: ${printable(error.message)}`,
      );
    }
    if (!(error instanceof InputError)) throw error;
    const faults = error.faults.map((fault) =>
      printable(
        fault.path.length > 0 ? `${name}: ${sentence(fault)}` : `${name} ${fault.complaint}.`,
      ),
    );
    throw new UsageError(faults.join('\n'));
  }
}

function lineOf({ message }: SyntaxError, text: string): string {
  const position = /at position (\d+)/.exec(message)?.[1];
  return position ? ` in line ${text.slice(0, Number(position)).split('\n').length}` : '';
}
