import { textOf } from '../../platform/text';
import { baseName } from './files';

const COMMENT_OR_LITERAL =
  /"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;
const BRACE_OR_TYPE =
  /[{}]|\b(?:(public)\s+(?:(?:final|abstract|sealed|strictfp)\s+){0,3})?(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\d_$]{0,99})/gu;

export interface JavaSource {
  /** Where it was in the submission. */
  readonly sentAs: string;
  /** Where the compiler wants it. */
  readonly path: string;
  readonly text: string;
  readonly packagePrefix: string;
  /** Its top-level types. */
  readonly types: readonly string[];
  readonly mentions: ReadonlySet<string>;
  readonly hasMain: boolean;
}

export interface JavaProject {
  /** The main class and the asked-for ones, and all that they use. Tests and scraps are left out. */
  readonly sources: readonly JavaSource[];
  /** The full name of each top-level class, by its simple name. */
  readonly classes: ReadonlyMap<string, string>;
  readonly mainClass: string;
  /** Where the main class is, if another file with as good a claim declares it differently. */
  readonly chosenAmongRivals?: string;
}

/** Finds a program among files with any names, in any folders and packages. `null` if none has a main. */
export function javaProject(
  files: ReadonlyMap<string, Buffer>,
  wanted: readonly string[],
): JavaProject | null {
  const all = [...files]
    .filter(([path]) => /\.java(?:\.txt)?$/i.test(path))
    .map(([path, bytes]) => readSource(path, bytes));
  const declaring = (type: string) => all.filter(({ types }) => types.includes(type));
  const named = declaring(wanted[0] ?? '');
  const mains = named.length > 0 ? named : all.filter(({ hasMain }) => hasMain);
  const [main] = mains.toSorted((a, b) => strangeness(a) - strangeness(b));
  const first = main ?? wanted.flatMap(declaring)[0];
  if (!first) return null;

  // Of two files with one class, the one beside the main class counts, and else the later upload.
  const folder = (source: JavaSource) => source.sentAs.slice(0, -baseName(source.sentAs).length);
  const sourceOf = (type: string) =>
    declaring(type).find((source) => folder(source) === folder(first)) ?? declaring(type)[0];
  const sources = new Set([first]);
  const classes = new Map<string, string>();
  const types = [...new Set(all.flatMap((source) => source.types))];
  for (const source of sources) {
    for (const type of source.types) classes.set(type, source.packagePrefix + type);
    for (const type of types.filter((name) => source.mentions.has(name) || wanted.includes(name))) {
      const isDeclared = [...sources].some((kept) => kept.types.includes(type));
      if (!isDeclared) sources.add(sourceOf(type) ?? source);
    }
  }
  const own = first.types.find((type) => first.path.endsWith(`${type}.java`)) ?? first.types[0];
  const mainClass = (named.length > 0 || !main ? wanted[0] : own) ?? '';
  const hasRival = named.some(
    (other) =>
      other.text !== first.text && strangeness(other) <= 0 && folder(other) !== folder(first),
  );
  return {
    sources: [...sources],
    classes,
    mainClass,
    ...(hasRival && { chosenAmongRivals: first.sentAs }),
  };
}

/** Tests and backups have a main too, and a student may say which copy is meant. */
function strangeness({ sentAs }: JavaSource): number {
  const words = sentAs.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const has = (pattern: string) => Number(new RegExp(`(?<!\\p{L})(${pattern})`, 'iu').test(words));
  return 2 * has('test|old|backup|copy|scratch') - has('final|latest');
}

function readSource(sentAs: string, bytes: Buffer): JavaSource {
  // A letter in an old encoding arrives as U+FFFD, which a comment may hold but a name may not.
  const text = textOf(bytes).replaceAll('\ufffd', 'ø');
  const code = text.replace(COMMENT_OR_LITERAL, ' ');
  const packageName = /^\s*package\s+([\p{L}\d_$.]{1,200})\s*;/u.exec(code)?.[1];
  const types: string[] = [];
  let fileName: string | undefined;
  let depth = 0;
  for (const [token, isPublic, type] of code.matchAll(BRACE_OR_TYPE)) {
    if (type === undefined) depth += token === '{' ? 1 : -1;
    else if (depth === 0) {
      types.push(type);
      if (isPublic) fileName ??= type;
    }
  }
  const sentName = /^\w+/.exec(baseName(sentAs))?.[0] ?? 'Unnamed';
  // A file too broken to show its class is still compiled, for the compiler's words.
  if (types.length === 0) types.push(sentName);
  fileName ??= types.includes(sentName) ? sentName : types[0];
  const folders = packageName?.split('.').filter(Boolean) ?? [];
  return {
    sentAs,
    path: [...folders, `${String(fileName)}.java`].join('/'),
    text,
    packagePrefix: packageName ? `${packageName}.` : '',
    types,
    mentions: new Set(code.match(NAME)),
    hasMain: /\bvoid\s+main\s*\(/.test(code),
  };
}

/** The text that stays when a copy is disguised with other comments and spacing. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, (found) => (found.startsWith('/') ? '' : found));
}

export const SEVERAL_PROGRAMS = 'It holds more than one version of the program.';
