import { sha256 } from '../../platform/sha256';
import { textOf } from '../../platform/text';
import { type CommandLine, inShell } from '../running/place';
import { baseName } from './files';
import { type JavaProject, javaProject, withoutComments } from './java-sources';
import { isWork } from './unpack';

/** The names of a program's first file: those that the handouts ask for, other usual ones, and any. */
const ENTRIES = [
  /^(?:main|rank|server)\.\w+$/i,
  /^(?:rank\w*|app|index|jmu_?slots|slots|poker)\.\w+$/i,
  /./,
];

type Commands = { readonly build?: CommandLine; readonly run: CommandLine };

const compiled = (compiler: string) => (_entry: string, sources: string[]) => ({
  build: [compiler, '-O1', '-o', 'program', ...sources, '-lm'],
  run: ['./program'],
});

/** What is run without a `run` in the rubric, beside Java. */
const LANGUAGES: [RegExp, (entry: string, sources: string[]) => Commands][] = [
  [/\.py$/, (entry) => ({ run: [process.platform === 'win32' ? 'py' : 'python3', entry] })],
  [/\.[cm]?js$/, (entry) => ({ run: [process.execPath, entry] })],
  [/\.(?:cpp|cc)$/, compiled('c++')],
  [/\.c$/, compiled('cc')],
];

/** The program in a submission. */
export type Project = {
  /** What to write out, by path. */
  readonly files: ReadonlyMap<string, Buffer | string>;
  /** The paths of the submission that play no part. */
  readonly unused: readonly string[];
  /** Equal for submissions that differ only in spacing, and for Java in comments. */
  readonly fingerprint: string;
} & ({ readonly java: JavaProject } | Commands);

export interface Recipe {
  readonly classes: readonly string[];
  readonly build?: string;
  readonly run?: CommandLine;
}

/** `null` if there is nothing to run. */
export function findProject(sent: ReadonlyMap<string, Buffer>, recipe: Recipe): Project | null {
  const paths = [...sent.keys()];
  const java = recipe.run ? null : javaProject(sent, recipe.classes);
  if (java) {
    return {
      java,
      files: new Map(java.sources.map(({ path, text }) => [path, text])),
      unused: paths.filter((path) => !java.sources.some(({ sentAs }) => sentAs === path)),
      fingerprint: fingerprintOf(java.sources.map(({ text }) => withoutComments(text))),
    };
  }

  const work = paths.filter((path) => isWork(path) && !path.includes('node_modules/'));
  const found = recipe.run ? byRecipe(work, recipe.run, recipe.build) : byLanguage(work);
  if (!found) return null;
  const { root, ...commands } = found;
  const inside = [...sent].filter(([path]) => path.startsWith(root));
  return {
    ...commands,
    files: new Map(inside.map(([path, bytes]) => [path.slice(root.length), bytes])),
    unused: paths.filter((path) => !path.startsWith(root) || !isWork(path)),
    fingerprint: fingerprintOf(
      inside.filter(([path]) => work.includes(path)).map(([, bytes]) => textOf(bytes)),
    ),
  };
}

/** The commands run where a file that they name is, or else in the folder that holds all the work. */
function byRecipe(work: readonly string[], run: CommandLine, build?: string) {
  const [first] = work;
  if (first === undefined) return null;
  const words = [...run, build ?? ''].flatMap((part) => part.split(/[\s;&|"']+/));
  const roots = words.flatMap((word) => {
    const named = word.replace(/^\.\//, '');
    const paths = work.filter((path) => `/${path}`.endsWith(`/${named}`));
    return paths.map((path) => path.slice(0, -named.length));
  });
  let common = folderOf(first);
  while (!work.every((path) => path.startsWith(common))) common = folderOf(common.slice(0, -1));
  return { root: shallowest(roots) ?? common, run, build: build ? inShell(build) : undefined };
}

function byLanguage(work: readonly string[]) {
  const languageOf = (path: string) => LANGUAGES.find(([extension]) => extension.test(path));
  const sources = LANGUAGES.flatMap(([extension]) =>
    work.filter((path) => extension.test(path) && !/^test|[._]test\./i.test(baseName(path))),
  );
  const entry = ENTRIES.map((name) =>
    shallowest(sources.filter((path) => name.test(baseName(path)))),
  ).find(Boolean);
  const language = entry && languageOf(entry);
  if (!language) return null;
  const [extension, commands] = language;
  const root = folderOf(entry);
  // The dot keeps a file's name from being read as an option.
  const local = (path: string) => `./${path.slice(root.length)}`;
  const beside = sources.filter((path) => path.startsWith(root) && extension.test(path));
  return { root, ...commands(local(entry), beside.map(local)) };
}

function shallowest(paths: readonly string[]): string | undefined {
  return paths.toSorted((a, b) => a.split('/').length - b.split('/').length)[0];
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

function fingerprintOf(texts: readonly string[]): string {
  const digests = texts.map((text) => sha256(text.replace(/\s+/g, '')));
  return digests.sort().join();
}
