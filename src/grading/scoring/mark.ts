import type { Check, Exam, Findings, Result } from '../exam/assignment';
import { ASSIGNMENTS } from '../assignments';
import type { Rubric } from './rubric';

export interface CriterionMark {
  readonly name: string;
  readonly title: string;
  readonly score: number;
  readonly maxScore: number;
  /** The names of the checks that failed. */
  readonly failed: readonly string[];
}

/** It holds no clock time, so marking the same work again gives the same report. */
export interface Mark {
  readonly submission: string;
  readonly score: number;
  readonly maxScore: number;
  readonly passed: number;
  readonly total: number;
  readonly criteria: readonly CriterionMark[];
  readonly scenarios: readonly Result[];
  /** With their evidence, which is large. It is kept only for a lone submission. */
  readonly checks: readonly Check[];
}

export type Status = 'marked' | 'build_failed' | 'nothing_to_mark' | 'unreadable';

/** A mark from a class's download. Its `submission` is the student's id. */
export interface StudentMark extends Mark {
  readonly name: string;
  readonly late: boolean;
  readonly status: Status;
  readonly remarks: readonly string[];
}

export function markOf(submission: string, findings: Findings, exam: Exam, rubric: Rubric): Mark {
  const { scenarios, checks } = findings;
  const weigh = (some: readonly Check[]) => sumOf(some.map(({ weight = 1 }) => weight));
  const criteria = Object.entries(ASSIGNMENTS[rubric.assignment].criteria)
    .filter(([name]) => exam.criteria.includes(name) && rubric.points[name])
    .map(([name, { title }]) => {
      const maxScore = rubric.points[name] ?? 0;
      const own = checks.filter(({ criterion }) => criterion === name);
      const failed = own.filter(({ evidence }) => evidence);
      // Rounded down, so that a failed check always costs something.
      const hundredths = Math.round(100 * maxScore) * (weigh(own) - weigh(failed));
      const score = own.length > 0 ? Math.floor(hundredths / weigh(own)) / 100 : 0;
      return { name, title, score, maxScore, failed: failed.map((check) => check.name) };
    });
  return {
    submission,
    score: sumOf(criteria.map(({ score }) => score)),
    maxScore: sumOf(criteria.map(({ maxScore }) => maxScore)),
    passed: scenarios.filter(({ failure }) => !failure).length,
    total: scenarios.length,
    criteria,
    scenarios,
    checks,
  };
}

/** Points are kept to the hundredth. */
export function sumOf(points: readonly number[]): number {
  return Math.round(100 * points.reduce((sum, each) => sum + each, 0)) / 100;
}
