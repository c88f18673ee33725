import { shorten } from '../../platform/printable';
import type { RunFailure, Run } from './run-program';

const KEPT_LINES = 10;
const SHOWN_LINES = 120;
/** The JVM announces the options that we give it. */
const OUR_OWN = /^(?:NOTE: )?Picked up \w*JAVA\w*_OPTIONS: .*\r?\n?/gm;
/** The message of a shell or `env` that exits with 127. */
const NOT_FOUND = /^.*(?:not found|No such file or directory)$/m;
/** The sandbox did not start, or the code needs a module that this machine's Python or Node lacks. */
const MACHINE_FAULT =
  /^(?:bwrap: |(?:Import|ModuleNotFound)Error: |Error \[ERR_UNKNOWN_BUILTIN_MODULE\]).*/m;

const JAVA = {
  thrown: /^(?:Exception in thread ".*?"|Caused by:|Error:|Missing:) .*/gm,
  frame: /^\s+at (?!java\.|jdk\.)\S+\((.+?:\d+)\)/m,
};
const SCRIPT = {
  thrown: /^[\w.]*(?:Error|Exception)\b.*/gm,
  pythonFrame: /^ +File "(?!\/usr|<)(?:.*[/\\])?(.+?)", line (\d+)/gm,
  nodeFrame: /^ +at (?!.*node:).*?([^/\\(]+:\d+):\d+\)?$/m,
};

export function withoutOurOwn(errors: string): string {
  return errors.replace(OUR_OWN, '');
}

/** Cuts the middle of a long trace, because Java names its exception first and Python last. */
export function shortErrors({ errors, mishap }: Run): string {
  const lines = withoutOurOwn(errors).trimEnd().split(/\r?\n/);
  // The point at which a program was stopped varies, so drop the tail to keep reports repeatable.
  if (mishap && mishap.kind !== 'crash') lines.splice(KEPT_LINES);
  if (lines.length > KEPT_LINES) lines.splice(KEPT_LINES / 2, lines.length - KEPT_LINES, '…');
  return copy(lines.map(shorten).join('\n'));
}

/** A crash with its exception and line, where standard error names them. */
export function explained({ errors, mishap }: Run): RunFailure | null {
  if (mishap?.kind !== 'crash') return mishap;
  const text = errors.split(/\r?\n/, 2000).map(shorten).join('\n');
  const cause = (mishap.message.endsWith(' 127') ? NOT_FOUND : MACHINE_FAULT).exec(text);
  if (cause) return { kind: 'not_started', message: copy(`could not start: ${cause[0]}`) };
  const exception = exceptionIn(text);
  return exception ? { ...mishap, message: copy(`${mishap.message}: ${exception}`) } : mishap;
}

/** How a run ended, for a check's evidence. `seen` comes first in the summary. */
export function endingOf(run: Run, seen = '') {
  const mishap = explained(run);
  const summary = `${seen} ${mishap ? `The program ${mishap.message}.` : ''}`.trim();
  return { summary, errors: shortErrors(run), mishap };
}

/** As much of an output as a page shows. */
export function excerpt(output: string): string {
  const lines = output.split(/\r?\n/, SHOWN_LINES + 1);
  if (lines.length > SHOWN_LINES) lines[SHOWN_LINES] = '…';
  return copy(lines.map(shorten).join('\n'));
}

function exceptionIn(text: string): string | undefined {
  const inJava = [...text.matchAll(JAVA.thrown)].at(-1);
  const thrown = inJava ?? [...text.matchAll(SCRIPT.thrown)].at(-1);
  if (!thrown) return undefined;
  const below = text.slice(thrown.index);
  const line =
    JAVA.frame.exec(below)?.[1] ??
    SCRIPT.nodeFrame.exec(below)?.[1] ??
    [...text.matchAll(SCRIPT.pythonFrame)].at(-1)?.slice(1).join(':');
  const what = thrown[0].replace(/^(?:Exception in thread ".*?"|Caused by:) /, '');
  return line ? `${what}, at ${line}` : what;
}

/** V8 keeps the whole string alive behind a slice, which adds up over thousands of runs. */
export function copy(slice: string): string {
  return Buffer.from(slice).toString();
}
