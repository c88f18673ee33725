import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolders } from '../../../test/support/commands';
import { eventually, isRunning } from '../../../test/support/processes';
import { withTimeUpAt } from '../../../test/support/time-limit';
import { endingGroupsOnSignal } from './process-group';
import { ChildProgram } from './run-program';

const scratch = scratchFolders();
const LIMITS = { folder: '.', input: '', timeoutSeconds: 300, maxOutputBytes: 1000 };
const runProgram = async (launch) => (await ChildProgram.start(launch)).until();
const shell = (script, more = {}) =>
  runProgram({ ...LIMITS, file: 'sh', args: ['-c', script], ...more });
const hasEnded = (pid) => eventually(() => !isRunning(Number(pid)));

describe('a running program', () => {
  it('feeds a program and gathers both of its outputs', async () => {
    expect(await shell('cat /dev/stdin; echo oops >&2', { input: 'é\n' })).toEqual({
      output: 'é\n',
      errors: 'oops\n',
      mishap: null,
    });
  });

  it('lets a program ignore its input', async () => {
    expect((await shell('true', { input: 'x'.repeat(2 ** 20) })).mishap).toBeNull();
  });

  it.each([
    ['exit 3', 'crash', 'ended with exit status 3'],
    ['kill -TERM $$', 'crash', 'was ended by SIGTERM'],
    ['yes', 'flood', 'printed more than 1000 bytes'],
    ['yes >&2', 'flood', 'printed more than 1000 bytes'],
  ])('reports `%s`', async (script, kind, message) => {
    expect((await shell(script)).mishap).toEqual({ kind, message });
  });

  it.each([
    ['./missing', 'not found'],
    ['./plain', 'not executable'],
    ['./plain/below', 'ENOTDIR'],
  ])('reports that %s cannot start', async (file, cause) => {
    const { mishap } = await runProgram({
      ...LIMITS,
      file,
      args: [],
      folder: scratch({ plain: '' }),
    });
    expect(mishap).toEqual({ kind: 'not_started', message: `could not start ${file}: ${cause}` });
  });

  it.each([
    ['trap "" TERM; sleep 600 & echo $!; echo stuck; wait', 'timeout'],
    ['sleep 600 & echo $!', 'children_left'],
    ['sleep 600 >/dev/null 2>&1 & echo $!', 'children_left'],
    ['sleep 600 & echo $!; exit 1', 'crash'],
  ])('ends the child of `%s`', async (script, kind) => {
    const { output, mishap } = await withTimeUpAt(/stuck\n/, () => shell(script));
    expect(mishap.kind).toBe(kind);
    expect(output).toMatch(/^\d+\n/);
    expect(await hasEnded(parseInt(output))).toBe(true);
  });

  it('does not wait for a child that has left the group with its output', async () => {
    const script = `const child = child_process.spawn('sleep', ['600'], { detached: true, stdio: 'inherit' });
      child.unref(); console.log(String(child.pid))`;
    const { output, mishap } = await runProgram({
      ...LIMITS,
      file: process.execPath,
      args: ['-e', script],
    });
    process.kill(Number.parseInt(output));
    expect(mishap.kind).toBe('children_left');
  });

  it('ends what is running on a signal, and then passes the signal on', async () => {
    const folder = scratch();
    const before = process.listeners('SIGINT');
    const running = endingGroupsOnSignal(() =>
      shell('sleep 600 & echo $! >id; mv id pid; wait', { folder }),
    );
    await eventually(() => existsSync(join(folder, 'pid')));

    const kill = process.kill.bind(process);
    const spy = jest
      .spyOn(process, 'kill')
      .mockImplementation((pid, signal) => pid > 0 || kill(pid, signal));
    process.listeners('SIGINT').at(-1)('SIGINT');
    expect(spy).toHaveBeenLastCalledWith(process.pid, 'SIGINT');
    spy.mockRestore();

    expect(process.listeners('SIGINT')).toEqual(before);
    expect((await running).mishap.message).toBe('was ended by SIGKILL');
    expect(await hasEnded(readFileSync(join(folder, 'pid'), 'utf8'))).toBe(true);
  });
});
