import type { Seed } from '../../core/seed';
import type { CompareMode } from '../../games/slots/console/compare';
import type { Program } from '../running/program';
import type { Check, Checklist } from './checklist';
import type { Scenario, ScenarioResult } from './scenario';

export interface Assignment {
  readonly title: string;
  /** With their default points, in the order of the reports. */
  readonly criteria: Readonly<Record<string, Criterion>>;
  /** The Java classes that it asks for, the main one first. */
  readonly classes: readonly string[];
  /** A folder of programs that its exam runs beside the student's. */
  readonly assets?: string;
  /** The paths of the Markdown files that make up its handout. */
  handout(options: ExamOptions): string[];
  setExam(options: ExamOptions): Exam;
}

export interface Criterion {
  readonly title: string;
  readonly points: number;
}

export interface ExamOptions {
  /** Without one, the cases are those that students can run. */
  readonly seed?: Seed;
  readonly scenarios?: readonly Scenario[];
  readonly compare: CompareMode;
  readonly games: readonly string[];
  readonly url?: string;
  /** Whether we compile Java ourselves, and so can call its classes. */
  readonly callsClasses: boolean;
}

/** The same checks and cases for every submission. */
export interface Exam {
  readonly checks: readonly Check[];
  /** How many scenarios it has. */
  readonly size: number;
  /** Yields each scenario as it ends. The checklist is complete only after the last one. */
  run(program: Program, checklist: Checklist): AsyncIterable<ScenarioResult>;
}
