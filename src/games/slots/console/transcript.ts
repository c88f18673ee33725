import { oneOf, optional, type Shape, text, withDefault } from '../../../core/parsers';
import { type Seed, seed } from '../../../core/seed';
import { COMPARE_MODES, type CompareMode, compareOutput, type LineVerdict } from './compare';
import { Dialogue, WELCOME } from './dialogue';

export { COMPARE_MODES, type CompareMode, type LineVerdict } from './compare';

export interface TranscriptRequest {
  readonly seed: Seed;
  /** Standard input, whole. */
  readonly input: string;
  /** What some program printed for this seed and input. */
  readonly output?: string;
  readonly compare: CompareMode;
}

export const TRANSCRIPT_FIELDS: Shape<TranscriptRequest> = {
  seed,
  input: text,
  output: optional(text),
  compare: withDefault(oneOf(COMPARE_MODES), 'exact'),
};

export interface Transcript {
  readonly output: string;
  readonly verdict: LineVerdict | null;
}

export function transcript({ seed, input, output, compare }: TranscriptRequest): Transcript {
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
