import { count, printable, showSpacing } from '../../platform/printable';
import type { Check, Failure, Result } from '../exam/assignment';
import type { Mark, StudentMark } from '../scoring/mark';

/** Every scenario of one submission, with all that it takes to repeat a failure. */
export function submissionText(mark: Mark): string {
  const { scenarios, passed, total } = mark;
  const lines = scenarios.flatMap((result) => {
    const { failure } = result;
    if (!failure) return [`pass  ${printable(result.name)}`];
    const details = failureDetails(result, failure).map((line) => `      ${line}`);
    return [`FAIL  ${printable(headline(result, failure))}`, ...details];
  });
  const summary = `Passed ${passed} of ${count(total, 'scenario')}.`;
  return [...lines, '', ...(passed < total ? [...lostPoints(mark), ''] : []), summary].join('\n');
}

function lostPoints({ criteria, score, maxScore }: Mark): string[] {
  const rows = criteria
    .filter(({ failed }) => failed.length > 0)
    .map(({ title, failed: [first, ...more], ...points }) => {
      const others = more.length > 0 ? `, and ${more.length} more` : '';
      return `  ${title}: ${points.score} of ${points.maxScore}. Failed: ${String(first)}${others}`;
    });
  return [`Score: ${score} of ${maxScore}.`, ...rows];
}

/** One row for each student of a download. */
export function studentsText(marks: readonly StudentMark[]): string {
  const names = marks.map(({ name, submission: id }) =>
    printable(name === id ? id : `${name} (${id})`),
  );
  const width = Math.max(...names.map(({ length }) => length));
  const rows = marks.map(({ score, maxScore, late, status, criteria }, index) => {
    const lost = criteria.filter(({ failed }) => failed.length > 0).map(({ name }) => name);
    const notes = [...(late ? ['late'] : []), ...(status === 'marked' ? lost : [status])];
    const cells = [
      names[index]?.padEnd(width),
      `${score}/${maxScore}`.padStart(9),
      notes.join(', '),
    ];
    return cells.join('  ').trimEnd();
  });
  const full = marks.filter(({ score, maxScore }) => score === maxScore).length;
  return [...rows, '', `${full} of ${count(marks.length, 'submission')} got full marks.`].join(
    '\n',
  );
}

/** A lost point with all its evidence. */
export function checkText({ name, evidence }: Check): string {
  const { cause = '', ...parts } = evidence ?? {};
  const blocks = Object.entries<string>(parts)
    .filter(([, text]) => text !== '')
    .flatMap(([label, text]) => [
      `${label}:`,
      ...text.split('\n').map((line) => `    ${showSpacing(line)}`),
    ]);
  return [`Failed: ${name}`, printable(cause), ...blocks].join('\n');
}

/** One row for each submission. */
export function classText(marks: readonly Mark[]): string {
  const width = Math.max(...marks.map(({ submission }) => printable(submission).length));
  const rows = marks.map((mark) => {
    const score = `${String(mark.passed).padStart(String(mark.total).length)}/${mark.total}`;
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

export function failureDetails({ seed, input }: Result, failure: Failure): string[] {
  const { line, expected, actual, stderr } = failure;
  const rows = [
    ['seed', seed],
    ...inputRows(input),
    ...(line === null
      ? []
      : [
          ['line', String(line)],
          ['expected', showLine(expected, actual)],
          ['actual', showLine(actual, expected)],
        ]),
    ...(stderr === '' ? [] : stderr.split('\n')).map((text, index) => [
      index === 0 ? 'stderr' : '',
      printable(text.replaceAll('\t', '  ')),
    ]),
  ];
  return rows.map(([label = '', text = '']) => `${label.padEnd(9)} ${text}`);
}

/** What was typed ends in a newline. Other input is commands or calls, shown so that it can be pasted. */
function inputRows(input: string): string[][] {
  const isTyped = input === '' || input.endsWith('\n');
  const lines = isTyped ? [JSON.stringify(input)] : input.split('\n');
  return lines.map((text, index) => [index === 0 ? 'input' : '', printable(text)]);
}

function headline({ name }: Result, { message }: Failure): string {
  return `${name}: ${message}`;
}

/** An empty line against no line at all is a difference of one newline at the very end. */
function showLine(line: string | null, other: string | null): string {
  if (line === null) return '(end of output)';
  if (line === '') return other === null ? '(one more newline)' : '(empty line)';
  return showSpacing(line);
}
