import { posix } from 'node:path';
import { type Candidate, reachable, type Source } from './choice';
import { withoutComments } from './java-sources';
import { JAVASCRIPT, PYTHON } from './kinds';
import { argument, commonFolder, folderOf, foldersOf } from './paths';

const PYTHON_COMMAND = process.platform === 'win32' ? 'py' : 'python3';
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]*(\([^()]*\)|[^#;\n]*)/gm;
const JS_IMPORT = /\b(?:(?:require|import)\s*\(|from|import)\s*['"`]([^'"`\n]{1,200})['"`]/g;
/** A statement in the first column that does something: a call, a loop or the like. */
const STATEMENT =
  /(?:^|; ?)(?:(?:if|for|while|try|with|await|raise)\b|[\w.]*\()|\.(?:listen|on)\(/m;
/** `node --check` takes one file. It passes any `.js` file with an `import` unless told the type. */
const CHECK_JAVASCRIPT = `
const { readFileSync } = require('fs');
for (const file of process.argv.slice(1)) {
  const check = (type) => require('child_process').spawnSync(
    process.execPath, ['--check', '--input-type=' + type], { input: readFileSync(file), encoding: 'utf8' });
  const script = check('commonjs');
  const module = script.status === 0 ? script : check('module');
  if (module.status === 0) continue;
  const { stderr } = /import statement|token 'export'|await is only/.test(script.stderr) ? module : script;
  console.error(stderr.replace('[stdin]', () => file).split('\\n    at ')[0]);
  process.exit(1);
}`;

export function pythonPrograms(files: readonly Source[]): Candidate[] {
  return programsAmong(files, PYTHON, pythonImports).map((program) => ({
    ...program,
    language: 'python',
    layOut(sent) {
      const { entry, sources } = program;
      const paths = sources.map(({ path }) => path);
      const ownPackage = packageOf(entry, paths);
      const root = commonFolder([...paths, ownPackage?.slice(0, -1) ?? entry.path]);
      const module = entry.path.slice(root.length, -'.py'.length).replaceAll('/', '.');
      const run = [PYTHON_COMMAND, ...(ownPackage ? ['-m', module] : [argument(entry.path, root)])];
      const checked = paths.map((path) => argument(path, root));
      // With -I, no file of the student's can stand in for a module that py_compile needs.
      const build = [PYTHON_COMMAND, '-I', '-m', 'py_compile', ...checked];
      return { root, files: sent, build, run };
    },
  }));
}

export function javaScriptPrograms(files: readonly Source[]): Candidate[] {
  return programsAmong(files, JAVASCRIPT, javaScriptImports).map((program) => ({
    ...program,
    language: 'javascript',
    layOut(sent) {
      const { entry, sources } = program;
      const paths = sources.map(({ path }) => path);
      const top = foldersOf(entry.path).find((folder) => sent.has(`${folder}package.json`));
      const root = commonFolder([...paths, top ?? entry.path]);
      const checked = paths.map((path) => argument(path, root));
      const build = [process.execPath, '-e', CHECK_JAVASCRIPT, ...checked];
      return { root, files: sent, build, run: [process.execPath, argument(entry.path, root)] };
    },
  }));
}

/** The names of the packages and files that a script requires or imports. */
export function importedBy(text: string): string[] {
  return [...withoutComments(text).matchAll(JS_IMPORT)].map(([, name = '']) => name);
}

/** Any script may be a program. `importsOf` gives, for each import, the paths to try in turn. */
function programsAmong(
  files: readonly Source[],
  kind: RegExp,
  importsOf: (source: Source) => string[][],
) {
  const scripts = files.filter(({ path }) => kind.test(path));
  const at = new Map(scripts.map((source) => [source.path, source]));
  const find = (paths: string[]) => paths.flatMap((path) => at.get(path) ?? []).slice(0, 1);
  const uses = new Map(scripts.map((source) => [source, importsOf(source).flatMap(find)]));
  return scripts.map((entry) => ({
    entry,
    sources: reachable(entry, (source) => uses.get(source) ?? []),
    hasMain: STATEMENT.test(entry.text),
  }));
}

/** The folder of the entry's own package, if it imports from that. It must then run as a module. */
function packageOf(entry: Source, paths: readonly string[]): string | undefined {
  const firstNames = new Set(modulesIn(entry).map((module) => module.split('.')[0]));
  const isBeside = (name: string) =>
    paths.some((path) =>
      ['.py', '/'].some((end) => path.startsWith(folderOf(entry.path) + name + end)),
    );
  const folders = foldersOf(entry.path).slice(0, -1);
  const named = folders.find((folder) => {
    const name = posix.basename(folder);
    return firstNames.has(name) && !isBeside(name) && paths.length > 1;
  });
  // The first name of a relative import is empty.
  return named ?? (firstNames.has('') ? folders[0] : undefined);
}

/** `from a import b` gives `a` and `a.b`, since `b` may be a module. */
function modulesIn({ text }: Source): string[] {
  return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from, list = '']) => {
    const names = list.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);
    if (from === undefined) return names;
    return [from, ...names.map((name) => from + (from.endsWith('.') ? '' : '.') + name)];
  });
}

function pythonImports(source: Source): string[][] {
  const folders = foldersOf(source.path);
  return [...new Set(modulesIn(source))].map((module) => {
    const name = module.replace(/^\.+/, '');
    const dots = module.length - name.length;
    const places = dots > 0 ? folders.slice(dots - 1, dots) : folders;
    const stems = places.map((folder) => folder + name.replaceAll('.', '/'));
    return stems.flatMap((stem) => [posix.join(stem, '__init__.py'), `${stem}.py`]);
  });
}

function javaScriptImports({ path, text }: Source): string[][] {
  return importedBy(text)
    .filter((name) => name.startsWith('.'))
    .map((name) => posix.join(folderOf(path), name))
    .map((stem) => [stem, `${stem}.js`, posix.join(stem, 'index.js')]);
}
