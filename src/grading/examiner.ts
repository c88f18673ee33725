import { copyFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { printable, shorten } from '../platform/printable';
import { ASSIGNMENTS } from './assignments';
import { excerpt, type Failure, type Findings } from './exam/assignment';
import type { Marking } from './marking';
import { explained, withoutOurOwn } from './running/errors';
import { compileHarness, java, javac, Jvm } from './running/jvm';
import { ASSETS, type CommandLine, inShell, openWorkshop, type Workshop } from './running/place';
import { Program, SPARE_OUTPUT_BYTES } from './running/program';
import { makeReadable, Sandbox } from './running/sandbox';
import type { Status } from './scoring/mark';
import type { Student } from './submissions/download';
import { SEVERAL_PROGRAMS } from './submissions/java-sources';
import { findProject, type Project } from './submissions/project';
import { unpack, Unreadable } from './submissions/unpack';

/** A build may take this many times the limit of a run, and always a minute. */
const BUILD_FACTOR = 6;
const LISTED_FILES = 5;

export interface ExaminerOptions {
  readonly isSandboxed: boolean;
  /** In place of the rubric's `run`. */
  readonly command?: CommandLine;
  /** The instructor's files, which no submission may see. */
  readonly secrets: readonly string[];
}

/** What came of one student's files. */
export interface Outcome {
  readonly status: Status;
  readonly findings: Findings;
  readonly remarks: readonly string[];
  readonly unused: readonly string[];
  readonly fingerprint: string | null;
}

/** Takes a student's files through unpacking, the build and the exam, in a scratch folder. */
export class Examiner {
  private harness: Promise<void> | undefined;

  private constructor(
    private readonly marking: Marking,
    private readonly command: CommandLine | undefined,
    private readonly scratch: string,
    private readonly sandbox: Sandbox | null,
  ) {}

  static async open(
    marking: Marking,
    options: ExaminerOptions,
    scratch: string,
  ): Promise<Examiner> {
    const { tools, memoryMiB, run } = marking.rubric;
    const kit = join(scratch, 'kit');
    await mkdir(kit);
    await copyFile(join(ASSETS, 'relay.mjs'), join(kit, 'relay.mjs'));
    const { isSandboxed, secrets, command = run ? inShell(run) : undefined } = options;
    const sandbox = isSandboxed ? await Sandbox.open({ kit, tools, memoryMiB, secrets }) : null;
    return new Examiner(marking, command, scratch, sandbox);
  }

  async examine({ files, replaced }: Student): Promise<Outcome> {
    const { assignment, build } = this.marking.rubric;
    const { classes } = ASSIGNMENTS[assignment];
    const earlier = replaced.length > 0 ? [`A later upload replaced ${listed(replaced)}.`] : [];
    const folder = await mkdtemp(join(this.scratch, 'student-'));
    try {
      const unpacked = await unpack(files);
      const project = findProject(unpacked.files, { classes, build, run: this.command });
      const remarks = [...unpacked.remarks, ...earlier];
      if (!project) {
        const unused = [...unpacked.files.keys()];
        const what =
          unused.length > 0
            ? `There is no program's source in ${listed(unused)}.`
            : 'No file was sent.';
        return { ...unmarked('nothing_to_mark', what, remarks), unused };
      }
      const { unused, fingerprint } = project;
      const chosen = 'java' in project && project.java.chosenAmongRivals;
      if (chosen) remarks.push(`${SEVERAL_PROGRAMS} ${chosen} was marked.`);
      if (unused.length > 0) remarks.push(`Not used: ${listed(unused)}.`);
      if ('java' in project && classes[0] && project.java.mainClass !== classes[0]) {
        remarks.push(`There is no ${classes[0]}, so ${project.java.mainClass} was run.`);
      }
      await writeFiles(join(folder, 'files'), project.files);
      return { ...(await this.buildAndSit(project, folder, remarks)), unused, fingerprint };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return unmarked('unreadable', error.message, earlier);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  private async buildAndSit(project: Project, folder: string, remarks: string[]): Promise<Outcome> {
    const { exam, timeoutSeconds } = this.marking;
    const kit = join(this.scratch, 'kit');
    if ('java' in project)
      await (this.harness ??= compileHarness(kit).then(() => makeReadable(kit)));
    const workshop = (await this.sandbox?.workshop(folder)) ?? openWorkshop(folder, kit);
    const build =
      'java' in project ? javac(workshop.kit, [...project.files.keys()]) : project.build;
    if (build) {
      const seconds = Math.max(60, BUILD_FACTOR * timeoutSeconds);
      const run = await workshop.build(build, {
        timeoutSeconds: seconds,
        maxOutputBytes: SPARE_OUTPUT_BYTES,
      });
      const mishap = explained(run);
      if (mishap && mishap.kind !== 'children_left') {
        const buildLog = excerpt((run.output + withoutOurOwn(run.errors)).trim());
        const error = mishap.kind === 'crash' && /^.*\berror\b.*/im.exec(buildLog)?.[0];
        const what = error ? `It does not compile: ${error}` : `The build ${mishap.message}.`;
        const kind = mishap.kind === 'not_started' ? mishap.kind : 'not_marked';
        return unmarked('build_failed', what, remarks, { kind, stderr: buildLog });
      }
    }
    const program = this.programOf(project, workshop);
    const findings = await exam.sit(program, () => undefined).finally(() => program.jvm?.stop());
    const mishap = findings.scenarios.find(
      ({ failure }) => failure && failure.kind !== 'difference',
    );
    const said = mishap ? [`In ${mishap.name}, it ${String(mishap.failure?.message)}.`] : [];
    return { status: 'marked', findings, remarks: [...said, ...remarks], ...BLANK };
  }

  private programOf(project: Project, workshop: Workshop): Program {
    const { timeoutSeconds } = this.marking;
    if (!('java' in project)) return new Program(workshop, project.run, timeoutSeconds);
    const { classes, mainClass, sources } = project.java;
    const runsMain = !sources.some(({ mentions }) => mentions.has('FileDescriptor'));
    const limits = { timeoutSeconds, maxOutputBytes: 2 * SPARE_OUTPUT_BYTES };
    const jvm = new Jvm(workshop, limits, classes, mainClass, runsMain);
    return new Program(
      workshop,
      java('.', classes.get(mainClass) ?? mainClass),
      timeoutSeconds,
      jvm,
    );
  }
}

const BLANK = { unused: [], fingerprint: null };

function unmarked(
  status: Status,
  why: string,
  remarks: readonly string[],
  build?: Pick<Failure, 'kind' | 'stderr'>,
): Outcome {
  const message = printable(why);
  const failure: Failure = {
    kind: 'not_marked',
    message,
    line: null,
    expected: null,
    actual: null,
    stderr: '',
    ...build,
  };
  const scenarios = [{ name: status, seed: '0', input: '', failure }];
  return { status, findings: { scenarios, checks: [] }, remarks: [message, ...remarks], ...BLANK };
}

async function writeFiles(root: string, files: Project['files']): Promise<void> {
  for (const [path, contents] of files) {
    try {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), contents, { mode: 0o755 });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOSPC') throw error;
      throw new Unreadable(`${shorten(path)} cannot be a file's name (${String(code)}).`);
    }
  }
}

function listed(paths: readonly string[]): string {
  const more = paths.length > LISTED_FILES ? ` and ${paths.length - LISTED_FILES} more` : '';
  return paths.slice(0, LISTED_FILES).map(shorten).join(', ') + more;
}
