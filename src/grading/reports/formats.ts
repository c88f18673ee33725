import { spreadsheetCsv } from '../../platform/csv';
import { printable } from '../../platform/printable';
import type { Result } from '../exam/assignment';
import type { Mark, StudentMark } from '../scoring/mark';
import { checkText, failureDetails, firstFailure } from './text';

/** One row for each submission, and a column of 1 or 0 for each scenario. */
export function csvReport(marks: readonly Mark[]): string {
  const names = marks[0]?.scenarios.map(({ name }) => name) ?? [];
  const rows = marks.map((mark) => [
    mark.submission,
    mark.passed,
    mark.total,
    firstFailure(mark),
    ...mark.scenarios.map(({ failure }) => (failure ? 0 : 1)),
  ]);
  const heading = ['submission', 'passed', 'total', 'first_failure', ...names];
  return spreadsheetCsv([heading, ...rows]).trimEnd();
}

/** `marks.csv`: one row for each student, and a column for each criterion. */
export function marksCsv(marks: readonly StudentMark[], options?: { bom: boolean }): string {
  const heading = ['id', 'name', 'late', 'score', 'max_score', 'status', 'remark'];
  const rows = marks.map(({ submission: id, name, late, score, maxScore, status, ...mark }) => [
    // An id that a spreadsheet keeps whole as a number needs no apostrophe.
    /^[1-9]\d{0,14}$/.test(id) ? Number(id) : id,
    ...[name, late ? 'yes' : 'no', score, maxScore, status, mark.remarks.join(' ')],
    ...mark.criteria.map((criterion) => criterion.score),
  ]);
  const criteria = marks[0]?.criteria.map(({ name }) => name) ?? [];
  return spreadsheetCsv([[...heading, ...criteria], ...rows], options);
}

export function jsonReport(marks: readonly Mark[]): string {
  const submissions = marks.map((mark) => ({ ...mark, checks: undefined }));
  return JSON.stringify({ submissions }, null, 2);
}

/** Gradescope's `results.json` for one submission, with a test for each criterion. */
export function gradescopeReport(mark: Mark | StudentMark): string {
  const tests = mark.criteria.map(({ name, title, score, maxScore }) => {
    const own = mark.checks.filter(({ criterion }) => criterion === name);
    const output = own
      .filter(({ evidence }) => evidence)
      .map(checkText)
      .join('\n\n');
    return { name: title, score, max_score: maxScore, output, output_format: 'text' };
  });
  const buildLog = mark.checks.length === 0 ? mark.scenarios[0]?.failure?.stderr : '';
  const remarks = 'remarks' in mark ? mark.remarks.map(printable) : [];
  const output = [...remarks, buildLog].join('\n').trim();
  return JSON.stringify({ score: mark.score, output, output_format: 'text', tests }, null, 2);
}

/** A suite for each submission, and a test case for each scenario. */
export function junitReport(marks: readonly Mark[]): string {
  const suites = marks.flatMap(({ submission, scenarios }) => [
    `  <testsuite name="${attribute(submission)}" ${tally(scenarios)}>`,
    ...scenarios.map((result) => `    ${testCase(submission, result)}`),
    '  </testsuite>',
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="trifecta grade" ${tally(marks.flatMap(({ scenarios }) => scenarios))}>`,
    ...suites,
    '</testsuites>',
  ].join('\n');
}

function tally(results: readonly Result[]): string {
  return `tests="${results.length}" failures="${results.filter(({ failure }) => failure).length}"`;
}

function testCase(submission: string, result: Result): string {
  const { name, failure } = result;
  const start = `<testcase classname="${attribute(submission)}" name="${attribute(name)}"`;
  if (!failure) return `${start}/>`;
  const details = escapeXml(failureDetails(result, failure).join('\n'));
  const about = `type="${failure.kind}" message="${attribute(failure.message)}"`;
  return `${start}><failure ${about}>${details}</failure></testcase>`;
}

function attribute(text: string): string {
  return escapeXml(printable(text));
}

function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
