import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { call } from './commands';
import { under } from './corpus';

const canRun = (file, ...args) => spawnSync(file, args).status === 0;
const hasTools =
  canRun('javac', '-version') && canRun('bwrap', '--version') && canRun('/usr/bin/python3', '-V');
if (!hasTools)
  console.warn('Without a JDK, python3 and bubblewrap, marking a class is not tested.');

export const describeWithSandbox = hasTools ? describe : describe.skip;
/** For marking a whole corpus on a busy machine. */
export const CLASS_TIMEOUT_MS = 600_000;

/** A folder for each student of `{ id: files }`. */
export const classFiles = (students) =>
  Object.assign({}, ...Object.entries(students).map(([id, files]) => under(`${id}/`, files)));

/** Marks a download into a new `out`, and gives the marks by id. */
export async function gradeClass(scratch, submissions, args = [], more = {}) {
  const out = join(scratch(), 'marks');
  const options = ['--submissions', submissions, '--out', out, '--format', 'json'];
  const { status, stdout, stderr } = await call(['grade', ...options, ...args], more);
  if (stdout === '') throw new Error(stderr);
  const all = JSON.parse(stdout).submissions;
  return {
    status,
    stderr,
    out,
    marks: Object.fromEntries(all.map((one) => [one.submission, one])),
  };
}

export const lostUnder = ({ criteria }) =>
  criteria.filter(({ score, maxScore }) => score < maxScore).map(({ name }) => name);
