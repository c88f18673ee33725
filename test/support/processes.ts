import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

/** A process that has ended may linger as a zombie, where nothing reaps orphans. */
export function isRunning(pid) {
  const { stdout, error } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], {
    encoding: 'utf8',
  });
  if (error) throw error;
  return /^\s*[^Z\s]/.test(stdout);
}

/** Whether something comes true within ten seconds. */
export async function eventually(isTrue) {
  for (let tries = 0; tries < 500 && !isTrue(); tries++) await sleep(20);
  return isTrue();
}

/** Repeats an assertion until it holds, and fails as it does if that takes twenty seconds. */
export async function soon(assertion) {
  for (const deadline = Date.now() + 20_000; ; await sleep(20)) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
