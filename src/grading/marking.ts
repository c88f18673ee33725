import type { Exam } from './exam/assignment';
import { type Mark, markOf } from './scoring/mark';
import type { Rubric } from './scoring/rubric';
import { type CommandLine, inFolder } from './running/place';
import { endingGroupsOnSignal } from './running/process-group';
import { Program } from './running/program';
import { UsageError } from '../platform/usage-error';

/** What is the same for every submission. */
export interface Marking {
  readonly exam: Exam;
  readonly rubric: Rubric;
  readonly timeoutSeconds: number;
  /** How many submissions to mark at once. */
  readonly jobs: number;
  onProgress(done: number, total: number, what: string): void;
}

/** Runs a command in each folder. One folder's runs take turns, since they may share its files. */
export async function markFolders(
  marking: Marking,
  command: CommandLine,
  folders: readonly string[],
): Promise<Mark[]> {
  const { exam, rubric, timeoutSeconds, jobs } = marking;
  let done = 0;
  const show = () => marking.onProgress(done++, folders.length * exam.size, 'runs');
  show();
  const marks = await endingGroupsOnSignal(() =>
    inParallel(folders, jobs, async (folder) => {
      const findings = await exam.sit(new Program(inFolder(folder), command, timeoutSeconds), show);
      const mark = markOf(folder, findings, exam, rubric);
      return folders.length > 1 ? { ...mark, checks: [] } : mark;
    }),
  );
  refuseIfNoneStarted(marks);
  return marks;
}

/** A misspelt command is the instructor's mistake, and must not become a class of zeros. */
export function refuseIfNoneStarted(marks: readonly Mark[]): void {
  const failures = marks.flatMap(({ scenarios }) => scenarios.map(({ failure }) => failure));
  const [first] = failures;
  if (first && failures.every((failure) => failure?.kind === 'not_started')) {
    throw new UsageError(first.message.replace(/\.?$/, '.'));
  }
}

/** Results in the order of `items`. After an error, no more are begun, and those in hand finish. */
export async function inParallel<T, R>(
  items: readonly T[],
  jobs: number,
  work: (item: T, index: number) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const errors: unknown[] = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) {
      if (errors.length > 0) return;
      await work(item, index).then(
        (result) => (results[index] = result),
        (error: unknown) => errors.push(error),
      );
    }
  };
  await Promise.all(Array.from({ length: jobs }, worker));
  if (errors.length > 0) throw errors[0];
  return results;
}
