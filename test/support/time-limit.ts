import { ChildProgram } from '../../src/grading/running/run-program';

/**
 * Fires a program's time limit when its output matches, so that a test needs no limit short enough
 * for a slow machine to meet by itself.
 */
export async function withTimeUpAt(pattern, work) {
  const { until } = ChildProgram.prototype;
  const watched = jest.spyOn(ChildProgram.prototype, 'until').mockImplementation(function (
    ...args
  ) {
    const timers = jest.spyOn(globalThis, 'setTimeout');
    const run = until.apply(this, args);
    const [[timeUp]] = timers.mock.calls;
    timers.mockRestore();
    this.onOutput = (output) => pattern.test(output) && timeUp();
    return run;
  });
  return work().finally(() => watched.mockRestore());
}
