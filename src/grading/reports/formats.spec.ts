import { csvReport, junitReport } from './formats';
import { submissionText } from './text';

const DIFFERENCE = { kind: 'difference', message: 'line 4 differs', line: 4, stderr: '' };

function mark(submission, failure = null, name = 'loss') {
  const scenario = {
    name,
    seed: '42',
    input: '5\nn\n',
    failure: failure && { ...DIFFERENCE, ...failure },
  };
  return { submission, passed: failure ? 0 : 1, total: 1, criteria: [], scenarios: [scenario] };
}

describe('the text report', () => {
  it.each([
    ['a\tb  ', 'a b', 'a→b··', 'a b'],
    ['a b', 'a\u00a0b\x1b[2J\r', 'a b', 'a\\u{a0}b\\u{1b}[2J\\u{d}'],
    ['', null, '(one more newline)', '(end of output)'],
    ['', 'x'.repeat(500), '(empty line)', `${'x'.repeat(200)}…`],
  ])('shows %j against another line', (expected, actual, shownExpected, shownActual) => {
    expect(submissionText(mark('.', { expected, actual }))).toContain(
      `      expected  ${shownExpected}\n      actual    ${shownActual}\n`,
    );
  });
});

describe('the CSV report', () => {
  it.each([
    ['José 2', 'José 2'],
    ['=1+1', "'=1+1"],
    [' @SUM(A1)', "' @SUM(A1)"],
    ['+x', "'+x"],
    ['-x', "'-x"],
    ['007', "'007"],
    ['1e5', "'1e5"],
    ['3-4', "'3-4"],
    ['Mar 1', "'Mar 1"],
    ['2-September', "'2-September"],
    ['maria1', 'maria1'],
    ['May', 'May'],
    ['TRUE', "'TRUE"],
    ['Doe, "J"', '"Doe, ""J"""'],
    ['a;=1', '"a;=1"'],
    ['\t=1\n', '\\u{9}=1\\u{a}'],
  ])('keeps %j text', (name, cell) => {
    expect(csvReport([mark(name, null, name)])).toBe(
      `submission,passed,total,first_failure,${cell}\n${cell},1,1,,1`,
    );
  });
});

describe('the JUnit report', () => {
  it('keeps names and output text, and holds nothing that XML forbids', () => {
    const marks = [mark('ann'), mark('"b&b"\0', { expected: 'a', actual: '</failure>\uffff' })];
    expect(junitReport(marks)).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="trifecta grade" tests="2" failures="1">
  <testsuite name="ann" tests="1" failures="0">
    <testcase classname="ann" name="loss"/>
  </testsuite>
  <testsuite name="&#34;b&#38;b&#34;\\u{0}" tests="1" failures="1">
    <testcase classname="&#34;b&#38;b&#34;\\u{0}" name="loss"><failure type="difference" message="line 4 differs">seed      42
input     &#34;5\\nn\\n&#34;
line      4
expected  a
actual    &#60;/failure&#62;\\u{ffff}</failure></testcase>
  </testsuite>
</testsuites>`);
  });
});
