import { type CompareMode, compareOutput } from '../games/slots/console/compare';
import { consoleOutput } from '../games/slots/console/transcript';
import { shorten } from '../platform/printable';
import { endingGroupsOnSignal } from './process-group';
import { type Mishap, runProgram } from './run-program';
import type { Scenario } from './scenarios';

/** How much more than the right output a program may print before it is stopped. */
const SPARE_OUTPUT_BYTES = 2 ** 20;
const KEPT_ERROR_LINES = 10;

export interface Exam {
  readonly file: string;
  readonly args: readonly string[];
  readonly scenarios: readonly Scenario[];
  readonly compare: CompareMode;
  readonly timeoutSeconds: number;
}

export interface Failure {
  readonly kind: Mishap['kind'] | 'difference';
  readonly message: string;
  /** The first differing line, as in a transcript's verdict. `null`s if the output was right. */
  readonly line: number | null;
  readonly expected: string | null;
  readonly actual: string | null;
  readonly stderr: string;
}

export interface Result extends Scenario {
  readonly failure: Failure | null;
}

/** It holds no clock time, so marking the same work again gives the same report. */
export interface Mark {
  readonly submission: string;
  readonly passed: number;
  readonly total: number;
  readonly scenarios: readonly Result[];
}

/** Marks `jobs` folders at once. One folder's runs take turns, since they may share its files. */
export async function markAll(
  exam: Exam,
  folders: readonly string[],
  jobs: number,
  onRun: () => void,
): Promise<Mark[]> {
  const marks: Mark[] = [];
  const queue = folders.entries();
  const work = async () => {
    for (const [index, folder] of queue) {
      const scenarios: Result[] = [];
      for (const scenario of exam.scenarios) {
        scenarios.push({ ...scenario, failure: await failureIn(exam, folder, scenario) });
        onRun();
      }
      const passed = scenarios.filter(({ failure }) => !failure).length;
      marks[index] = { submission: folder, passed, total: scenarios.length, scenarios };
    }
  };
  await endingGroupsOnSignal(() => Promise.all(Array.from({ length: jobs }, work)));
  return marks;
}

async function failureIn(
  { file, args, compare, timeoutSeconds }: Exam,
  folder: string,
  { seed, input }: Scenario,
): Promise<Failure | null> {
  const right = consoleOutput(seed, input);
  const { output, errors, mishap } = await runProgram({
    file,
    args: [...args, seed],
    folder,
    input,
    timeoutSeconds,
    maxOutputBytes: Buffer.byteLength(right) + SPARE_OUTPUT_BYTES,
  });
  const { matches, line, expected, actual } = compareOutput(right, output, compare);
  if (matches && !mishap) return null;
  // After its last newline, a program has printed nothing, not an empty line.
  const hasEnded = actual === '' && expected !== null && line === output.split('\n').length;
  return {
    ...(mishap ?? { kind: 'difference', message: `line ${String(line)} differs` }),
    line,
    expected,
    actual: actual === null || hasEnded ? null : copy(shorten(actual)),
    stderr: copy(gist(errors)),
  };
}

/** Java names its exception first and Python last, so the middle of a long trace goes. */
function gist(errors: string): string {
  const lines = errors.trimEnd().split(/\r?\n/);
  const half = KEPT_ERROR_LINES / 2;
  if (lines.length > KEPT_ERROR_LINES) lines.splice(half, lines.length - KEPT_ERROR_LINES, '…');
  return lines.map(shorten).join('\n');
}

/** A slice keeps its whole string alive, and a class can flood thousands of runs. */
function copy(slice: string): string {
  return Buffer.from(slice).toString();
}
