import { type ChildProcessWithoutNullStreams as Child, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { endGroup, HAS_PROCESS_GROUPS, hasMembers, watchGroup } from './process-group';

/** How long a program's children may take to follow it. */
const GRACE_MS = 500;
const POLL_MS = 5;

export interface Launch {
  readonly file: string;
  readonly args: readonly string[];
  readonly folder: string;
  readonly input: string;
  readonly timeoutSeconds: number;
  /** For each of standard output and standard error. */
  readonly maxOutputBytes: number;
}

/** What a program did wrong, whatever it printed. */
export interface Mishap {
  readonly kind: 'not_started' | 'timeout' | 'flood' | 'crash' | 'children_left';
  readonly message: string;
}

export interface Run {
  readonly output: string;
  readonly errors: string;
  readonly mishap: Mishap | null;
}

/** Runs a program that may do anything. It never throws, and it ends the program's whole group. */
export async function runProgram(launch: Launch): Promise<Run> {
  let child: Child;
  try {
    child = spawn(launch.file, launch.args, {
      cwd: launch.folder,
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    });
    if (child.pid === undefined) await once(child, 'spawn'); // rejects with the cause
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'not found' : code === 'EACCES' ? 'not executable' : code;
    const message = `could not start ${launch.file}: ${String(cause)}`;
    return { output: '', errors: '', mishap: { kind: 'not_started', message } };
  }
  return supervise(child, Number(child.pid), launch);
}

async function supervise(child: Child, leader: number, launch: Launch): Promise<Run> {
  const { input, timeoutSeconds, maxOutputBytes } = launch;
  watchGroup(leader);

  let stop: (mishap: Mishap) => void;
  const stopped = new Promise<Mishap>((resolve) => (stop = resolve));
  const flood = () => stop({ kind: 'flood', message: `printed more than ${maxOutputBytes} bytes` });
  const output = collect(child.stdout, maxOutputBytes, flood);
  const errors = collect(child.stderr, maxOutputBytes, flood);
  const timer = setTimeout(
    () => stop({ kind: 'timeout', message: `did not end within ${timeoutSeconds} s` }),
    timeoutSeconds * 1000,
  );
  // A program is free to end without reading all of its input.
  child.stdin.on('error', () => undefined).end(input);

  const exited = once(child, 'exit');
  const ended = exited.then(() => {
    clearTimeout(timer);
    return inspectEnd(child, leader);
  });
  const mishap = await Promise.race([stopped, ended]);

  clearTimeout(timer);
  endGroup(leader);
  await exited;
  for (const stream of child.stdio) stream?.destroy();
  return { output: output(), errors: errors(), mishap };
}

async function inspectEnd(child: Child, leader: number): Promise<Mishap | null> {
  // A child that has left the group still shows itself by holding the pipes open.
  const isGone = () => child.stdout.closed && child.stderr.closed && !hasMembers(leader);
  for (let waitedMs = 0; waitedMs < GRACE_MS && !isGone(); waitedMs += POLL_MS)
    await sleep(POLL_MS);

  const { exitCode, signalCode } = child;
  if (signalCode) return { kind: 'crash', message: `was ended by ${signalCode}` };
  if (exitCode) return { kind: 'crash', message: `ended with exit status ${exitCode}` };
  return isGone() ? null : { kind: 'children_left', message: 'left a process running' };
}

function collect(stream: Readable, maxBytes: number, onFlood: () => void): () => string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    if (bytes <= maxBytes) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > maxBytes) onFlood();
  });
  return () => Buffer.concat(chunks).toString();
}
