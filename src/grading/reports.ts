import { spreadsheetCsv } from '../platform/csv';
import { printable } from '../platform/printable';
import type { Mark, Result } from './marking';
import { failureDetails, firstFailure } from './text-report';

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

export function jsonReport(marks: readonly Mark[]): string {
  return JSON.stringify({ submissions: marks }, null, 2);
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
