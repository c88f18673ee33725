import { best, type Candidate, differ, type JavaProject, nearest, type Source } from './choice';
import { JAVA } from './kinds';
import { baseName } from './paths';

const COMMENT_OR_LITERAL =
  /"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;
/** A brace, or the start of a type or of a main method. */
const TOKEN =
  /[{}]|\b(?<modifiers>(?:(?:public|private|static|final|abstract|sealed|strictfp|synchronized)\s+){0,5})(?:(?<kind>class|interface|enum|record)\s+(?<type>[\p{L}_$][\p{L}\d_$]{0,99})|void\s+main\s*\((?<parameters>[^()]{0,200})\))/gu;
const JAVA_25_IMPORT = /\bimport\s+module\s+\w|\bjava\.lang\.IO\b/;
const USES_IO = /(?<![\w.])IO\s*(?:\.|::)\s*(?:print|println|readln)\b/;
/** A class or a variable of the student's own that is named `IO`. */
const DECLARES_IO = /\b(?:class|interface|enum|record)\s+IO\b|\w\s+IO\s*[=;,)]/;

export interface JavaSource extends Source {
  /** The path that javac expects for its package and class. */
  readonly compiledAs: string;
  /** The text without comments and literals. */
  readonly code: string;
  readonly packagePrefix: string;
  /** Its top-level types, with the one that it is named after first. */
  readonly types: readonly string[];
  readonly mentions: ReadonlySet<string>;
  readonly mains: readonly Main[];
  /** Whether it has methods outside any class, as Java 25 allows. */
  readonly isCompact: boolean;
}

interface Main {
  readonly type: string;
  /** Whether it is `public static void main(String[])`. */
  readonly isClassic: boolean;
}

/** The programs among files with any names, in any folders and packages. */
export function javaPrograms(files: readonly Source[], wanted: readonly string[]): Candidate[] {
  const all = files.filter(({ path }) => JAVA.test(path)).map(readSource);
  const declaring = new Map<string, JavaSource[]>();
  for (const source of all) {
    for (const type of source.types) declaring.set(type, [...(declaring.get(type) ?? []), source]);
  }
  const [asked = ''] = wanted;
  const mains = all.filter(({ types, mains }) => mains.length > 0 || types.includes(asked));
  // Without a main, the other classes that are asked for can still be tried.
  const spare = wanted.map((type) => declaring.get(type)).find(Boolean) ?? [];

  return (mains.length > 0 ? mains : spare).map((entry) => {
    const { sources, undecided } = usedBy(entry, declaring, wanted);
    const isAskedFor = entry.types.includes(asked);
    const [own] = best(entry.mains, [
      ({ type }) => type === 'Main',
      ({ type }) => type === entry.types[0],
    ]);
    const mainClass = isAskedFor ? asked : (own?.type ?? asked);
    const layOut = () => ({
      root: '',
      files: new Map(sources.map(({ compiledAs, text }) => [compiledAs, text])),
      java: javaProject(sources, mainClass),
    });
    return { language: 'java', entry, sources, hasMain: !!own, isAskedFor, undecided, layOut };
  });
}

/** The entry, the asked-for classes, and a file for each type that any of them mentions. */
function usedBy(
  entry: JavaSource,
  declaring: ReadonlyMap<string, readonly JavaSource[]>,
  wanted: readonly string[],
) {
  const sources = [entry];
  const declared = new Set(entry.types);
  let undecided: readonly JavaSource[] | undefined;
  for (const user of sources) {
    for (const type of [...wanted, ...user.mentions]) {
      if (declared.has(type)) continue;
      const visible = best(declaring.get(type) ?? [], [
        ({ packagePrefix }) =>
          packagePrefix === user.packagePrefix ||
          (!!packagePrefix && user.code.includes(packagePrefix)),
      ]);
      const rivals = best(nearest(visible, entry), [({ path }) => baseName(path).startsWith(type)]);
      const [source] = rivals;
      if (!source) continue;
      if (differ(rivals.map(({ text }) => [text]))) undecided ??= rivals;
      sources.push(source);
      for (const name of source.types) declared.add(name);
    }
  }
  return { sources, undecided };
}

function javaProject(sources: readonly JavaSource[], mainClass: string): JavaProject {
  const has = (pattern: RegExp) => sources.some(({ code }) => pattern.test(code));
  const mains = sources.flatMap((source) => source.mains).filter(({ type }) => type === mainClass);
  const names = sources.flatMap(({ types, packagePrefix }) =>
    types.map((type) => [type, packagePrefix + type] as const),
  );
  const needsJava25 =
    sources.some(({ isCompact }) => isCompact) ||
    (mains.length > 0 && !mains.some(({ isClassic }) => isClassic)) ||
    has(JAVA_25_IMPORT) ||
    (has(USES_IO) && !has(DECLARES_IO));
  return { sources, classes: new Map(names), mainClass, needsJava25 };
}

function readSource(source: Source): JavaSource {
  const code = source.text.replace(COMMENT_OR_LITERAL, ' ');
  const packageName = /^\s*package\s+([\p{L}\d_$.]{1,200})\s*;/u.exec(code)?.[1];
  // No keyword starts with a capital, so this is a valid name for a class.
  const sentName = /^[A-Z]\w{0,99}/.exec(baseName(source.path))?.[0] ?? 'Main';
  const { declared, publicType, mains, isCompact } = outline(code, sentName);
  // A file too broken to show its class is still compiled, to get the compiler's error message.
  const isNamedAsSent = isCompact || declared.length === 0 || declared.includes(sentName);
  const name =
    (isCompact ? undefined : publicType) ?? (isNamedAsSent ? sentName : declared[0]) ?? '';
  const folders = packageName?.split('.').filter(Boolean) ?? [];
  return {
    ...source,
    compiledAs: [...folders, `${name}.java`].join('/'),
    code,
    packagePrefix: packageName ? `${packageName}.` : '',
    types: isCompact ? [name] : [...new Set([name, ...declared])],
    mentions: new Set(code.match(NAME)),
    mains: isCompact ? [{ type: name, isClassic: false }] : mains,
    isCompact,
  };
}

/** The top-level types of some code, and its main methods. */
function outline(code: string, fileName: string) {
  const declared: string[] = [];
  const mains: Main[] = [];
  let publicType: string | undefined;
  let [depth, isInterface, hasLooseMain] = [0, false, false];
  for (const { 0: token, groups = {} } of code.matchAll(TOKEN)) {
    const { modifiers = '', kind, type, parameters } = groups;
    if (token === '{') depth++;
    if (token === '}') depth--;
    if (type !== undefined && depth === 0) {
      declared.push(type);
      isInterface = kind === 'interface';
      if (modifiers.includes('public')) publicType ??= type;
    }
    if (parameters !== undefined && !modifiers.includes('private')) {
      const isPublic = isInterface || modifiers.includes('public');
      const isClassic = isPublic && modifiers.includes('static') && parameters.includes('String');
      mains.push({ type: declared.at(-1) ?? fileName, isClassic });
      hasLooseMain ||= depth === 0;
    }
  }
  // A brace too many also leaves a main outside its class, but that is an error in any Java.
  return { declared, publicType, mains, isCompact: hasLooseMain && depth === 0 };
}

/** Used to recognise copies that differ only in comments. It works for C too. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, (found) => (found.startsWith('/') ? '' : found));
}
