import { spawnSync } from 'node:child_process';

/** Windows has no process groups: there, a program's children are found through the program. */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** The leaders of the groups that are running now. */
const leaders = new Set<number>();

/** A group of its own does not hear the terminal's Ctrl-C, so this ends the watched ones for it. */
export async function endingGroupsOnSignal<T>(work: () => Promise<T>): Promise<T> {
  for (const signal of ENDING_SIGNALS) process.on(signal, endAllAndDie);
  try {
    return await work();
  } finally {
    endAll();
  }
}

export function watchGroup(leader: number): void {
  leaders.add(leader);
}

export function endGroup(leader: number): void {
  if (!leaders.delete(leader)) return;
  if (HAS_PROCESS_GROUPS) signalGroup(leader, 'SIGKILL');
  else spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
}

export function hasMembers(leader: number): boolean {
  return HAS_PROCESS_GROUPS && signalGroup(leader, 0);
}

function endAll(): void {
  leaders.forEach(endGroup);
  for (const signal of ENDING_SIGNALS) process.off(signal, endAllAndDie);
}

/** Dies of the signal itself, so that a shell loop around the grader stops too. */
function endAllAndDie(signal: NodeJS.Signals): void {
  endAll();
  process.kill(process.pid, signal);
}

function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}
