import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { fromBufferPromise } from 'yauzl';
import { shorten } from '../../platform/printable';
import { filesOfTar, filesOfZip, LEADS_OUT, type SentFile, ZIP_OPTIONS } from './files';
import { HeldError } from './held-error';
import { ARCHIVE, generatedAmong, isWork } from './kinds';
import { byPath } from './paths';
import type { Recipe } from './recipe';

const MIB = 2 ** 20;
/** For archives, with their videos and virtual environments. */
const MAX_ARCHIVES = { mib: 512, files: 200_000, depth: 3 };
/** For the files that may be part of a program. */
const MAX_PROGRAM = { mib: 64, files: 10_000 };
const MAX_PATH_LENGTH = 1024;

export const isArchive = (path: string) => ARCHIVE.test(path);

export interface Unpacked<File extends SentFile> {
  /** In the order of their paths. Each keeps the other fields of the upload that it came in. */
  readonly files: readonly File[];
  /** The archives that could not be opened, each with the reason. */
  readonly broken: ReadonlyMap<File, string>;
}

/** Lists the archives' files in memory. Nothing is written, so a malicious path can do no harm. */
export async function unpack<File extends SentFile>(
  sent: readonly File[],
  recipe: Recipe,
): Promise<Unpacked<File>> {
  const limit = new Limit(MAX_ARCHIVES);
  const broken = new Map<File, string>();

  const open = async (level: readonly File[], depth: number): Promise<File[]> => {
    const files = level.filter(({ path, danger }) => danger ?? !path.endsWith('/')).sort(byPath);
    const own = ownFiles(files, recipe);
    const hasWork = own.some(({ path }) => isWork(path, recipe));
    // An archive in a folder of sources is a backup or a library.
    const isWanted = ({ path }: File) => !hasWork || (depth === 0 && !path.includes('/'));
    const mayOpen = !recipe.runsInPlace && depth < MAX_ARCHIVES.depth;
    const opened = new Map<File, File[]>();
    for (const archive of own.filter((file) => mayOpen && isArchive(file.path) && isWanted(file))) {
      try {
        const inside = (await filesIn(archive, limit)).map((file) => ({ ...archive, ...file }));
        opened.set(archive, await open(inside, depth + 1));
      } catch (error) {
        if (error instanceof HeldError) throw error;
        broken.set(archive, cannotRead(archive, error));
      }
    }
    // Archives that may be versions of one program are kept apart, each in a folder of its name.
    const withWork = [...opened.values()].filter((inside) => holdsWork(inside, recipe));
    const loose = new Set(files.map(({ path }) => path));
    const keepsApart = withWork.length > 1 || withWork.flat().some(({ path }) => loose.has(path));
    return files.flatMap((file) => {
      const folder = keepsApart ? `${file.path}/` : '';
      return opened.get(file)?.map((one) => ({ ...one, path: folder + one.path })) ?? [file];
    });
  };

  return { files: (await open(sent, 0)).sort(byPath), broken };
}

export function holdsWork(files: readonly SentFile[], recipe: Recipe): boolean {
  return ownFiles(files, recipe).some(({ path }) => isWork(path, recipe));
}

/** Drops generated files. Refuses a link among the rest, and any path that escapes the folder. */
export function ownFiles<File extends SentFile>(files: readonly File[], recipe: Recipe): File[] {
  const long = files.find(({ path }) => path.length > MAX_PATH_LENGTH);
  if (long) throw new HeldError('unreadable', `${shorten(long.path)} is too long a name.`);
  const paths = files.map(({ path }) => path);
  const generated = generatedAmong(paths, recipe);
  const own = files.filter(({ path, danger }) => !generated.has(path) || danger === LEADS_OUT);
  for (const { path, danger } of own) {
    if (danger) throw new HeldError('unreadable', `${shorten(path)} ${danger}.`);
  }
  return own;
}

/** The files with their bytes. The limits are checked before anything is read. */
export async function readAll<File extends SentFile>(
  files: readonly File[],
): Promise<(File & { bytes: Buffer })[]> {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  new Limit(MAX_PROGRAM).count(files.length, size);
  const all = new Map<string, File & { bytes: Buffer }>();
  for (const file of files) {
    const bytes = await file.read().catch((error: unknown) => {
      throw new HeldError('unreadable', cannotRead(file, error));
    });
    if (all.get(file.path)?.bytes.equals(bytes) === false) {
      const what = `It holds two different files named ${shorten(file.path)}.`;
      throw new HeldError(
        'nothing_to_mark',
        `${what} Hand it in again with only the one that is meant.`,
      );
    }
    all.set(file.path, { ...file, bytes });
  }
  return [...all.values()];
}

/** The kind is told from the first bytes, because students rename archives. */
async function filesIn(archive: SentFile, limit: Limit): Promise<SentFile[]> {
  limit.count(0, archive.size);
  let bytes = await archive.read();
  const has = (text: string, at = 0) => bytes.toString('latin1', at, at + text.length) === text;
  const countEntry = () => limit.count(1, 0);
  if (has('\x1f\x8b')) {
    bytes = await promisify(gunzip)(bytes, { maxOutputLength: MAX_ARCHIVES.mib * MIB });
    limit.count(0, bytes.length - archive.size);
  }
  if (!has('PK\x03\x04') && has('ustar', 257)) return filesOfTar(bytes, countEntry);
  if (!has('PK') && !/\.zip$/i.test(archive.path)) {
    throw new Error('it is not a zip, a .tar or a .tar.gz');
  }
  const zip = await fromBufferPromise(bytes, ZIP_OPTIONS);
  limit.count(zip.entryCount, 0);
  return filesOfZip(zip);
}

function cannotRead({ path }: SentFile, error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  if (code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(MAX_ARCHIVES.mib);
  let cause = message.replace(/\.$/, '');
  if (/encrypted/i.test(message)) cause = 'it has a password';
  if (/central directory/i.test(message)) cause = 'it is not a whole zip';
  return `${shorten(path)} cannot be read: ${cause}.`;
}

function tooLarge(mib: number): HeldError {
  return new HeldError('unreadable', `It unpacks to more than ${mib} MiB.`);
}

class Limit {
  private files = 0;
  private bytes = 0;

  constructor(private readonly max: { mib: number; files: number }) {}

  count(files: number, bytes: number): void {
    if ((this.bytes += bytes) > this.max.mib * MIB) throw tooLarge(this.max.mib);
    if ((this.files += files) > this.max.files) {
      throw new HeldError('unreadable', `It holds more than ${this.max.files} files.`);
    }
  }
}
