import type { Seed } from '../../core/seed';
import { type CompareMode, compareOutput } from '../../games/slots/console/compare';
import { shorten } from '../../platform/printable';
import { copy, explained, gist } from '../running/errors';
import type { Program } from '../running/program';
import type { Mishap, Run } from '../running/run-program';
import type { Scenario } from './scenarios';

const SHOWN_LINES = 120;

/** A piece of coursework, and how it is marked. Its handout is `assets/<name>.md`. */
export interface Assignment {
  readonly title: string;
  /** With their default points, in the order of the reports. */
  readonly criteria: Readonly<Record<string, Criterion>>;
  /** The Java classes that it asks for, the main one first. */
  readonly classes: readonly string[];
  setExam(options: ExamOptions): Exam;
}

export interface Criterion {
  readonly title: string;
  readonly points: number;
}

export interface ExamOptions {
  /** Draws the cases afresh. */
  readonly seed?: Seed;
  readonly scenarios?: readonly Scenario[];
  readonly compare: CompareMode;
  readonly games: readonly string[];
  readonly url?: string;
  /** Whether it is a class's download, whose runs must share nothing. */
  readonly isClass: boolean;
  /** Whether we compile Java ourselves, and so can call its classes. */
  readonly callsClasses: boolean;
}

/** The same cases for every submission. */
export interface Exam {
  /** Those of the assignment's criteria that these cases test. */
  readonly criteria: readonly string[];
  /** How many scenarios it has. */
  readonly size: number;
  sit(program: Program, onScenario: () => void): Promise<Findings>;
}

export interface Findings {
  readonly scenarios: readonly Result[];
  readonly checks: readonly Check[];
}

/** One thing that a submission must do. A criterion's checks share its points by their weights. */
export interface Check {
  readonly criterion: string;
  readonly name: string;
  readonly weight?: number;
  /** `null` if it passed. */
  readonly evidence: Evidence | null;
}

/** What a student is shown for a lost point. */
export interface Evidence {
  readonly cause: string;
  /** What it takes to repeat it. */
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
  readonly errors: string;
}

/** One run of a program, and how it went. */
export interface Result extends Scenario {
  readonly failure: Failure | null;
}

export interface Failure {
  readonly kind: Mishap['kind'] | 'difference' | 'not_marked';
  readonly message: string;
  /** The first differing line, as in a transcript's verdict. `null`s if the output was right. */
  readonly line: number | null;
  readonly expected: string | null;
  readonly actual: string | null;
  readonly stderr: string;
}

export function failureOf(right: string, run: Run, compare: CompareMode): Failure | null {
  const { matches, line, expected, actual } = compareOutput(right, run.output, compare);
  if (matches && !run.mishap) return null;
  // After its last newline, a program has printed nothing, not an empty line.
  const hasEnded = actual === '' && expected !== null && line === run.output.split('\n').length;
  return {
    ...(explained(run) ?? { kind: 'difference', message: `line ${String(line)} differs` }),
    line,
    expected,
    actual: actual === null || hasEnded ? null : copy(shorten(actual)),
    stderr: gist(run),
  };
}

/** A check that is a run of its own, as the reports list it. */
export function resultOf({ name, evidence }: Check, seed: Seed, isMissing = false): Result {
  if (!evidence) return { name, seed, input: '', failure: null };
  const { cause: message, input, errors: stderr } = evidence;
  const { line, expected, actual } = compareOutput(evidence.expected, evidence.actual, 'exact');
  const kind = isMissing ? 'not_started' : 'difference';
  return { name, seed, input, failure: { kind, message, line, expected, actual, stderr } };
}

/** As much of an output as a page shows. */
export function excerpt(output: string): string {
  const lines = output.split(/\r?\n/, SHOWN_LINES + 1);
  if (lines.length > SHOWN_LINES) lines[SHOWN_LINES] = '…';
  return copy(lines.map(shorten).join('\n'));
}

/** A sentence on a run's mishap, or nothing. */
export function mishapSentence(run: Run): string {
  const mishap = explained(run);
  return mishap ? `The program ${mishap.message}.` : '';
}
