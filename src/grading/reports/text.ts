import { count, printable, showSpacing } from '../../platform/printable';
import { type CheckResult, notTriedSentence } from '../checks/checklist';
import type { Failure, ScenarioResult } from '../checks/scenario';
import { hasLost, type Mark, type StudentMark } from '../scoring/mark';

/** Every scenario of one submission, with all that it takes to repeat a failure. */
export function submissionText(mark: Mark): string {
  const { scenarios, passed, total } = mark;
  const lines = scenarios.flatMap((result) => {
    const { failure } = result;
    if (!failure) return [`pass  ${printable(result.name)}`];
    if (failure.kind === 'not_tried') return [`skip  ${printable(headline(result, failure))}`];
    const details = failureDetails(result, failure).map((line) => `      ${line}`);
    return [`FAIL  ${printable(headline(result, failure))}`, ...details];
  });
  const summary = `Passed ${passed} of ${count(total, 'scenario')}.`;
  return [...lines, '', ...(hasLost(mark) ? [...lostPoints(mark), ''] : []), summary].join('\n');
}

function lostPoints({ criteria, score, maxScore }: Mark): string[] {
  const rows = criteria.filter(hasLost).map(({ title, failed, notTried, ...points }) => {
    const [label, names] = failed.length > 0 ? ['Failed', failed] : ['Not tried', notTried];
    const others = names.length > 1 ? `, and ${names.length - 1} more` : '';
    return `  ${title}: ${String(points.score)} of ${points.maxScore}. ${label}: ${String(names[0])}${others}`;
  });
  return [`Score: ${String(score)} of ${maxScore}.`, ...rows];
}

/** One row for each student of a download. */
export function studentsText(marks: readonly StudentMark[]): string {
  const names = marks.map(({ name, submission: id }) =>
    printable(name === id ? id : `${name} (${id})`),
  );
  const width = Math.max(...names.map(({ length }) => length));
  const rows = marks.map(({ score, maxScore, late, status, criteria }, index) => {
    const lost = criteria.filter(hasLost).map(({ name }) => name);
    const notes = [...(late ? ['late'] : []), ...(status === 'marked' ? lost : [status])];
    const cells = [
      names[index]?.padEnd(width),
      (score === null ? 'held' : `${score}/${maxScore}`).padStart(9),
      notes.join(', '),
    ];
    return cells.join('  ').trimEnd();
  });
  const full = marks.filter(({ score, maxScore }) => score === maxScore).length;
  return [...rows, '', `${full} of ${count(marks.length, 'submission')} got full marks.`].join(
    '\n',
  );
}

/** A check that was not passed, with all its evidence. */
export function checkText(check: Exclude<CheckResult, { state: 'passed' }>): string {
  if (check.state === 'not_tried')
    return `Not tried: ${check.name}\n${notTriedSentence(check.stoppedBy)}`;
  const { summary, input, expected, actual, errors } = check.evidence;
  const blocks = Object.entries({ input, expected, actual, errors })
    .filter(([, text]) => text !== '')
    .flatMap(([label, text]) => [
      `${label}:`,
      ...text.split('\n').map((line) => `    ${showSpacing(line)}`),
    ]);
  return [`Failed: ${check.name}`, printable(summary), ...blocks].join('\n');
}

export function classText(marks: readonly Mark[]): string {
  const width = Math.max(...marks.map(({ submission }) => printable(submission).length));
  const rows = marks.map((mark) => {
    const passed = `${String(mark.passed).padStart(String(mark.total).length)}/${mark.total}`;
    const score = mark.score === null ? 'held' : passed;
    const cells = [printable(mark.submission).padEnd(width), score, printable(firstFailure(mark))];
    return cells.join('  ').trimEnd();
  });
  const perfect = marks.filter(({ passed, total }) => passed === total).length;
  const summary = `${perfect} of ${count(marks.length, 'submission')} passed every scenario.`;
  return [...rows, '', summary].join('\n');
}

export function firstFailure({ scenarios }: Mark): string {
  const result = scenarios.find(({ failure }) => failure);
  return result?.failure ? headline(result, result.failure) : '';
}

export function failureDetails({ seed, input }: ScenarioResult, failure: Failure): string[] {
  const { line, expected, actual, stderr } = failure;
  // Typed input ends in a newline. Other input is commands or calls, shown ready to paste.
  const isTyped = input === '' || input.endsWith('\n');
  const details = {
    seed: [seed],
    input: (isTyped ? [JSON.stringify(input)] : input.split('\n')).map(printable),
    ...(line !== null && {
      line: [String(line)],
      expected: [showLine(expected, actual)],
      actual: [showLine(actual, expected)],
    }),
    stderr: stderr === '' ? [] : stderr.replaceAll('\t', '  ').split('\n').map(printable),
  };
  return Object.entries(details).flatMap(([label, texts]) =>
    texts.map((text, index) => `${(index === 0 ? label : '').padEnd(9)} ${text}`),
  );
}

function headline({ name }: ScenarioResult, { message }: Failure): string {
  return `${name}: ${message}`;
}

/** An empty line against no line at all is a difference of one newline at the very end. */
function showLine(line: string | null, other: string | null): string {
  if (line === null) return '(end of output)';
  if (line === '') return other === null ? '(one more newline)' : '(empty line)';
  return showSpacing(line);
}
