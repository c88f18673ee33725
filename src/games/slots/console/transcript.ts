import type { Seed } from '../../../core/seed';
import { type CompareMode, compareOutput } from './compare';
import { Dialogue, WELCOME } from './dialogue';

type TranscriptRequest = Readonly<{
  seed: Seed;
  input: string;
  output?: string;
  compare: CompareMode;
}>;

/** The right output for an input, and how a program's `output` compares with it. */
export function transcript({ seed, input, output, compare }: TranscriptRequest) {
  const ours = consoleOutput(seed, input);
  const verdict = output === undefined ? null : compareOutput(ours, output, compare);
  return { output: ours, verdict };
}

/** All that the console prints for a seed and a standard input. */
export function consoleOutput(seed: Seed, input: string): string {
  const lines = input.split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  const dialogue = new Dialogue(seed);
  let output = WELCOME;
  for (const line of lines) {
    if (dialogue.isOver) break;
    output += dialogue.answer(line);
  }
  return output + dialogue.end();
}
