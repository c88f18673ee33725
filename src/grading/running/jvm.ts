import type { CommandLine, Launcher } from './launcher';
import type { Limits, Run, ChildProgram } from './run-program';

/** What Harness.java prints after a job, on both streams, and around what a call returned. */
const END = /\0(done|fail)\0$/;
export const RETURNED = /\0<([^\0]*)\0>/;

/** A class's simple name, `new` or a method, and arguments such as `double:5`. See Harness.java. */
export type Call = readonly [type: string, member: string, ...args: string[]];

/**
 * Runs job after job in one JVM, each on newly loaded classes. The harness ends after a job that
 * changes the JVM's state, and the next job then starts in a new sandbox.
 */
export class Jvm {
  private running: ChildProgram | null = null;

  constructor(
    private readonly launcher: Launcher,
    /** Starts Harness.java. */
    private readonly harness: CommandLine,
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
      this.running = await this.launcher.start(this.harness, this.limits);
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
