// Adds up what the runners reported. A skipped test counts as failed: CI has all that they need.
import { existsSync, readFileSync } from 'node:fs';

const read = (name) =>
  existsSync(`reports/${name}`) ? readFileSync(`reports/${name}`, 'utf8') : '';
const jest = JSON.parse(read('tests.json') || '{ "testResults": [] }');
const installed = JSON.parse(read('package.json') || '{ "passed": 0, "failed": 0 }');

const tests = jest.testResults.flatMap((suite) => suite.assertionResults);
const faults = tests.filter((test) => test.status !== 'passed');
for (const { status, fullName } of faults) console.log(`${status}: ${fullName}`);

// A step can fail with no test to show for it: lint, types, or a suite that does not load.
const counted = { tests: jest.numFailedTests, package: installed.failed };
const steps = read('failed-steps').split('\n').filter(Boolean);
for (const step of steps) console.log(`failed step: ${step}`);

const passed = tests.length - faults.length + installed.passed;
const failed = faults.length + installed.failed + steps.filter((step) => !counted[step]).length;
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
