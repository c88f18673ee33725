import { count, printable, showSpacing } from '../platform/printable';
import type { Failure, Mark, Result } from './marking';

/** Every scenario of one submission, with all that it takes to repeat a failure. */
export function submissionText({ scenarios, passed, total }: Mark): string {
  const lines = scenarios.flatMap((result) => {
    const { failure } = result;
    if (!failure) return [`pass  ${printable(result.name)}`];
    const details = failureDetails(result, failure).map((line) => `      ${line}`);
    return [`FAIL  ${printable(headline(result, failure))}`, ...details];
  });
  return [...lines, '', `Passed ${passed} of ${count(total, 'scenario')}.`].join('\n');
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
    ['input', printable(JSON.stringify(input))],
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

function headline({ name }: Result, { message }: Failure): string {
  return `${name}: ${message}`;
}

/** An empty line against no line at all is a difference of one newline at the very end. */
function showLine(line: string | null, other: string | null): string {
  if (line === null) return '(end of output)';
  if (line === '') return other === null ? '(one more newline)' : '(empty line)';
  return showSpacing(line);
}
