import { readdirSync, readFileSync } from 'node:fs';

/** The MiB that a Linux process and all below it hold, the files that they map aside. */
export function memoryOfTree(pid: number): number {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    const own = [...status.matchAll(/^Rss(?:Anon|Shmem):\s*(\d+)/gm)].map(([, kiB]) => Number(kiB));
    const children = readdirSync(`/proc/${pid}/task`).flatMap((thread) => childrenOf(pid, thread));
    return sum(own) / 1024 + sum(children.map(memoryOfTree));
  } catch {
    return 0; // It has just ended.
  }
}

function childrenOf(pid: number, thread: string): number[] {
  try {
    const listed = readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8');
    return listed.split(' ').filter(Boolean).map(Number);
  } catch {
    return [];
  }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((all, one) => all + one, 0);
}
