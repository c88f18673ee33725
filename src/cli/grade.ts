import { ASSIGNMENTS } from '../grading/assignments';
import { scenariosFor } from '../grading/assignments/slots';
import { findFolders } from '../grading/folders';
import { handoutOf } from '../grading/handout';
import type { Mark } from '../grading/scoring/mark';
import { markClass } from '../grading/mark-class';
import { type Marking, markFolders } from '../grading/marking';
import {
  csvReport,
  gradescopeReport,
  jsonReport,
  junitReport,
  marksCsv,
} from '../grading/reports/formats';
import { classText, studentsText, submissionText } from '../grading/reports/text';
import { formatRubric } from '../grading/scoring/rubric';
import { formatScenarios } from '../grading/exam/scenarios';

import { printable } from '../platform/printable';
import { UsageError } from '../platform/usage-error';
import { EXIT, type ExitStatus } from './command';
import { type GradeCall, readGradeCall } from './grade-options';
import { drawProgress } from './progress';

export { usage } from './grade-options';

export async function run(words: string[]): Promise<ExitStatus> {
  const call = await readGradeCall(words);
  const { rubric, print, scenarios, seed, games, timeoutSeconds, jobs, submissions } = call;
  const isClass = submissions !== undefined;
  const callsClasses = (isClass || print === 'handout') && !rubric.run && call.command.length === 0;
  const exam = ASSIGNMENTS[rubric.assignment].setExam({ ...call, isClass, callsClasses });

  if (print) {
    const printers = {
      rubric: () => formatRubric(rubric),
      handout: () => handoutOf(rubric, exam.criteria, games),
      scenarios: () => formatScenarios(scenarios ?? scenariosFor(seed)),
    };
    console.log(printers[print]());
    return EXIT.success;
  }

  if (!exam.criteria.some((name) => rubric.points[name])) {
    throw new UsageError('The rubric gives no points for anything that this call checks.');
  }
  const marking = { exam, rubric, timeoutSeconds, jobs, onProgress: drawProgress };
  const marks = isClass
    ? await gradeClass(marking, call, submissions)
    : await gradeFolders(marking, call);
  return marks.every(({ score, maxScore }) => score === maxScore) ? EXIT.success : EXIT.difference;
}

const FOR_ANY = {
  json: jsonReport,
  junit: junitReport,
  gradescope: (marks: readonly Mark[]) => marks.map(gradescopeReport).join('\n'),
};

async function gradeFolders(marking: Marking, { each, command, format }: GradeCall) {
  const marks = await markFolders(marking, command, each ? findFolders(each) : ['.']);
  const text = each ? classText : () => marks.map(submissionText).join('\n');
  console.log({ ...FOR_ANY, text, csv: csvReport }[format](marks));
  return marks;
}

async function gradeClass(marking: Marking, call: GradeCall, submissions: string) {
  const { format, out } = call;
  const command = call.command.length > 0 ? call.command : undefined;
  const takesOne = format === 'gradescope';
  const { marks, warnings } = await markClass(marking, { ...call, submissions, command, takesOne });
  const csv = () => marksCsv(marks).trimEnd();
  console.log({ ...FOR_ANY, text: studentsText, csv }[format](marks));
  for (const warning of warnings) console.error(printable(warning));
  if (out !== undefined && format === 'text') console.log(`Start with ${out}/index.html.`);
  return marks;
}
