import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../../platform/usage-error';
import { ASSETS, type CommandLine, type Place } from './place';
import type { Limits, Run, Running } from './run-program';

/** A student's program is over long before the optimising compiler or a parallel collector pays. */
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];
/** Class-data archives came with JDK 13. An older one goes without. */
const IF_KNOWN = ['-XX:+IgnoreUnrecognizedVMOptions', '-Xlog:disable'];
/** Strings are then joined by plain code, which a new JVM need not link first. */
const INLINE_STRINGS = '-XDstringConcat=inline';
const ENGLISH = '-Duser.language=en';

/** What Harness.java prints after a job, on both streams, and around what a call returned. */
const END = /\0(done|fail)\0$/;
export const RETURNED = /\0<([^\0]*)\0>/;

/** A class's simple name, `new` or a method, and arguments such as `double:5`. See Harness.java. */
export type Call = readonly [type: string, member: string, ...args: string[]];

/** Compiles the harness, and keeps the compiler's loaded classes, which halves each later start. */
export async function compileHarness(kit: string): Promise<void> {
  const options = [...IF_KNOWN, `-XX:ArchiveClassesAtExit=${join(kit, 'javac.jsa')}`];
  const args = [...forJavac(options), '-d', kit, join(ASSETS, 'Harness.java')];
  await promisify(execFile)('javac', args, { cwd: kit }).catch((error: unknown) => {
    const cause = (error as Error).message.trim();
    throw new UsageError(`Java submissions need a JDK, 11 or later, on the PATH (${cause}).`);
  });
}

export function javac(kit: string, files: readonly string[]): CommandLine {
  const options = [...IF_KNOWN, `-XX:SharedArchiveFile=${kit}/javac.jsa`, ENGLISH];
  const plain = ['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-Xmaxerrs', '20', '-cp', '.'];
  return ['javac', ...forJavac(options), ...plain, '-d', '.', ...files];
}

export function java(classPath: string, main: string): CommandLine {
  return ['java', ...QUICK_START, '-Dfile.encoding=UTF-8', '-cp', classPath, main];
}

function forJavac(options: readonly string[]): string[] {
  return [...[...QUICK_START, ...options].map((option) => `-J${option}`), INLINE_STRINGS];
}

/**
 * Runs job after job in one JVM, each on newly loaded classes. The harness ends after a job that
 * leaves any trace, and the next one then starts in a new place.
 */
export class Jvm {
  private running: Running | null = null;

  constructor(
    private readonly place: Place,
    private readonly limits: Limits,
    /** The full name of each top-level class, by its simple name. */
    private readonly classes: ReadonlyMap<string, string>,
    private readonly mainClass: string,
    /** False for a program that goes around `System.in`, and so needs a JVM of its own. */
    readonly runsMain: boolean,
  ) {}

  async main(args: readonly string[], input: string): Promise<Run> {
    const run = await this.call([[this.mainClass, 'main', ...args]], input);
    return { ...run, output: run.output.replace(RETURNED, '') };
  }

  async call(calls: readonly Call[], input: string): Promise<Run> {
    if (!this.running || this.running.isOver) {
      await this.stop();
      this.running = await this.place.start(java(this.place.kit, 'Harness'), this.limits);
    }
    const words = calls.map(([type, ...rest]) => [this.classes.get(type) ?? type, ...rest]);
    const job = [[input], ...words].map((word) => word.map(encode).join(',')).join(' ');
    const hasEnded = (text: string) => END.test(text.slice(-6));
    const { output, errors, mishap } = await this.running
      .write(`${job}\n`)
      .until((...streams) => streams.every(hasEnded));
    const hasThrown = output.endsWith('\0fail\0');
    return {
      output: output.replace(END, ''),
      errors: errors.replace(END, ''),
      mishap: hasThrown ? { kind: 'crash', message: 'ended with exit status 1' } : mishap,
    };
  }

  async stop(): Promise<void> {
    await this.running?.stop();
  }
}

function encode(text: string): string {
  return Buffer.from(text).toString('base64');
}
