import type { Seed } from '../../core/seed';
import { type CompareMode, compareOutput } from '../../games/slots/console/compare';
import { shorten } from '../../platform/printable';
import { copy, explained, shortErrors } from '../running/errors';
import type { RunFailure, Run } from '../running/run-program';
import { notTriedSentence, type Verdict } from './checklist';

/** One run of a program. The expected output is computed from the rules. */
export interface Scenario {
  readonly name: string;
  readonly seed: Seed;
  readonly input: string;
}

export interface ScenarioResult extends Scenario {
  readonly failure: Failure | null;
}

export interface Failure {
  readonly kind: RunFailure['kind'] | 'difference' | 'not_tried' | 'not_marked';
  readonly message: string;
  /** The first differing line, as in a transcript's verdict. `null`s if the output was right. */
  readonly line: number | null;
  readonly expected: string | null;
  readonly actual: string | null;
  readonly stderr: string;
}

export function asInput(lines: readonly string[]): string {
  return lines.map((typed) => `${typed}\n`).join('');
}

/** How a run differs from the right output, if it does. */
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
    stderr: shortErrors(run),
  };
}

export function bareFailure(kind: Failure['kind'], message: string, stderr = ''): Failure {
  return { kind, message, line: null, expected: null, actual: null, stderr };
}

/** Presents a check's verdict as a scenario, for the reports. */
export function scenarioOf(name: string, seed: Seed, verdict: Verdict): ScenarioResult {
  if (verdict.state === 'passed') return { name, seed, input: '', failure: null };
  if (verdict.state === 'not_tried') {
    const failure = bareFailure('not_tried', notTriedSentence(verdict.stoppedBy));
    return { name, seed, input: '', failure };
  }
  const { summary, input, errors: stderr, mishap, ...sides } = verdict.evidence;
  const { line, expected, actual } = compareOutput(sides.expected, sides.actual, 'exact');
  const what = mishap ?? { kind: 'difference', message: summary };
  return { name, seed, input, failure: { ...what, line, expected, actual, stderr } };
}
