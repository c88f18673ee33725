import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ASSIGNMENTS } from './assignments';
import { Examiner, type ExaminerOptions, type Outcome } from './examiner';
import { markOf, type StudentMark, sumOf } from './scoring/mark';
import { inParallel, type Marking, refuseIfNoneStarted } from './marking';
import type { ClassReport } from './reports/class-page';
import { OutFolder } from './reports/out-folder';
import { endingGroupsOnSignal } from './running/process-group';
import { UsageError } from '../platform/usage-error';
import { type Download, openDownload, type Student } from './submissions/download';
import { Gradebook } from './submissions/gradebook';

const NAMED_TWINS = 5;

export interface ClassOptions extends Omit<ExaminerOptions, 'secrets'> {
  readonly submissions: string;
  readonly out?: string;
  readonly gradebook?: string;
  readonly column?: string;
  /** For a report that has room for one submission only. */
  readonly takesOne: boolean;
}

/** From a platform's download to marks, and with `out` to feedback and a filled gradebook. */
export async function markClass(marking: Marking, options: ClassOptions): Promise<ClassReport> {
  const { submissions, column } = options;
  const gradebook =
    options.gradebook === undefined ? null : await Gradebook.read(options.gradebook, column);
  const own = [options.out, options.gradebook].filter((path) => path !== undefined);
  const download = await openDownload(submissions, own);
  const scratch = mkdtempSync(join(tmpdir(), 'trifecta-'));
  const cleanUp = () => {
    download.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  return endingGroupsOnSignal(async () => {
    const students = enrol(download, gradebook, marking.rubric.due);
    if (options.takesOne && students.length > 1) {
      throw new UsageError(
        `This format takes one submission, and ${submissions} has ${students.length}.`,
      );
    }
    const examiner = await Examiner.open(
      marking,
      { ...options, secrets: [submissions, ...own] },
      scratch,
    );
    const { title } = ASSIGNMENTS[marking.rubric.assignment];
    const out = options.out === undefined ? null : new OutFolder(options.out, title, students);

    let done = 0;
    const show = () => marking.onProgress(done++, students.length, 'submissions');
    show();
    const marked = await inParallel(students, marking.jobs, async (student, index) => {
      const outcome = await examiner.examine(student);
      const mark = studentMark(student, outcome, marking);
      out?.writeFeedback(index, mark, outcome.unused);
      show();
      return {
        mark: students.length > 1 ? { ...mark, checks: [] } : mark,
        fingerprint: outcome.fingerprint,
      };
    });
    refuseIfNoneStarted(marked.filter(({ fingerprint }) => fingerprint).map(({ mark }) => mark));

    const report = classReport(marked, download, gradebook);
    out?.writeSummaries(report, gradebook);
    return report;
  }, cleanUp);
}

/** Adds what the gradebook and the due date say about each student. */
function enrol({ students }: Download, gradebook: Gradebook | null, due?: string): Student[] {
  const entries = new Map(gradebook?.entries.map((entry) => [entry.id, entry]));
  if (gradebook && !students.some(({ id }) => entries.has(id))) {
    throw new UsageError(
      `No student of the download is in the gradebook, not even id ${String(students[0]?.id)}. Are both from one course and platform?`,
    );
  }
  const lastSecond = due && `${due.replace(/\D/g, '-')}-59`;
  return students.map((student) => {
    const { name = '', isLate = false } = entries.get(student.id) ?? {};
    const isPastDue = Boolean(lastSecond && student.sentAt && student.sentAt > lastSecond);
    return {
      ...student,
      name: name || student.name,
      isLate: student.isLate || isLate || isPastDue,
    };
  });
}

function studentMark(student: Student, outcome: Outcome, { exam, rubric }: Marking): StudentMark {
  const mark = markOf(student.id, outcome.findings, exam, rubric);
  const percent = student.isLate ? rubric.latePenaltyPercent : 0;
  const penalty = sumOf([(mark.score * percent) / 100]);
  return {
    ...mark,
    score: sumOf([mark.score, -penalty]),
    name: student.name,
    late: student.isLate,
    status: outcome.status,
    remarks: [
      ...(penalty ? [`Late: ${percent}% of ${mark.score} is taken off.`] : []),
      ...outcome.remarks,
    ],
  };
}

/** Adds what concerns the instructor alone, which is why it comes after the students' pages. */
function classReport(
  marked: readonly { mark: StudentMark; fingerprint: string | null }[],
  { strays }: Download,
  gradebook: Gradebook | null,
): ClassReport {
  const alike = new Map<string | null, number[]>();
  for (const [index, { fingerprint }] of marked.entries()) {
    if (fingerprint) alike.set(fingerprint, [...(alike.get(fingerprint) ?? []), index]);
  }
  const ids = marked.map(({ mark }) => mark.submission);
  const enrolled = new Set(gradebook?.entries.map(({ id }) => id) ?? ids);
  const marks = marked.map(({ mark, fingerprint }, index) => {
    const twins = (alike.get(fingerprint) ?? []).filter((other) => other !== index);
    const named = twins.slice(0, NAMED_TWINS).map((other) => ids[other]);
    const more = twins.length > NAMED_TWINS ? ` and ${twins.length - NAMED_TWINS} more` : '';
    const remarks = [
      ...mark.remarks,
      ...(twins.length > 0 ? [`Identical to ${named.join(', ')}${more}.`] : []),
      ...(enrolled.has(mark.submission) ? [] : ['Not in the gradebook.']),
    ];
    return { ...mark, remarks };
  });
  const absent = gradebook?.entries.filter(({ id }) => !ids.includes(id)) ?? [];
  const warnings = [
    ...strays.map((path) => `${path} belongs to no student, and was not marked.`),
    ...marks
      .filter(({ submission }) => !enrolled.has(submission))
      .map(({ name, submission }) => `${name} (${submission}) is not in the gradebook.`),
    ...absent.map(
      ({ name, id }) =>
        `${name} (${id}) is in the gradebook but not in the download, and gets no mark.`,
    ),
  ];
  return { marks, identical: [...alike.values()].filter(({ length }) => length > 1), warnings };
}
