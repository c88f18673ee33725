import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../../platform/usage-error';
import type { CommandLine } from './launcher';

const OLDEST_VERSION = 11;
/** Students' programs are too short to gain from the optimising compiler or a parallel collector. */
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];
/** Class-data archives came with JDK 13. An older one goes without. */
const IF_KNOWN = ['-XX:+IgnoreUnrecognizedVMOptions', '-Xlog:disable'];
/** Avoids invokedynamic for string concatenation, which is slow to link in a new JVM. */
const INLINE_STRINGS = '-XDstringConcat=inline';

const run = promisify(execFile);

/** The JDK whose `javac` is on the PATH. */
export class Jdk {
  private constructor(
    readonly home: string,
    readonly version: number,
  ) {}

  /** Asks javac where it lives, because the one on the PATH may be a version manager's shim. */
  static async find(): Promise<Jdk> {
    const asked = run('javac', ['-J-XshowSettings:properties', '-version'], { timeout: 60_000 });
    const { stderr } = await asked.catch((error: unknown) => {
      const { code, stderr: said } = error as { code?: unknown; stderr?: string };
      throw noJdk(code === 'ENOENT' ? 'there is none' : `it failed: ${String(said).trim()}`);
    });
    const home = /java\.home = (.+)/.exec(stderr)?.[1];
    const version = /java\.specification\.version = (?:1\.)?(\d+)/.exec(stderr)?.[1];
    if (!home || !version) throw noJdk('it started no JDK');
    if (Number(version) < OLDEST_VERSION) throw noJdk(`it is of JDK ${version}`);
    return new Jdk(home, Number(version));
  }

  /** Also keeps the compiler's loaded classes in `assets`, which halves each later start. */
  async compileHarness(assets: string): Promise<void> {
    const archive = `-XX:ArchiveClassesAtExit=${join(assets, 'javac.jsa')}`;
    const [file = '', ...args] = this.compiler(archive);
    await run(file, [...args, '-d', assets, join(__dirname, 'Harness.java')]).catch(
      (error: unknown) => {
        throw noJdk(`it failed: ${(error as Error).message.trim()}`);
      },
    );
  }

  javac(assets: string, files: readonly string[]): CommandLine {
    const compiler = this.compiler(`-XX:SharedArchiveFile=${assets}/javac.jsa`);
    const plain = ['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-Xmaxerrs', '20', '-cp', '.'];
    return [...compiler, ...plain, '-d', '.', ...files];
  }

  java(classPath: string, main: string): CommandLine {
    const options = [...QUICK_START, '-Dfile.encoding=UTF-8', '-cp', classPath];
    return [join(this.home, 'bin', 'java'), ...options, main];
  }

  private compiler(archive: string): CommandLine {
    const jvm = [...QUICK_START, ...IF_KNOWN, archive, '-Duser.language=en'];
    return [join(this.home, 'bin', 'javac'), ...jvm.map((option) => `-J${option}`), INLINE_STRINGS];
  }
}

function noJdk(cause: string): UsageError {
  return new UsageError(
    `Java submissions need the javac of a JDK, ${OLDEST_VERSION} or later, on the PATH, and ${cause}.`,
  );
}
