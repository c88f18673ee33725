import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { Parser, type ReadEntry } from 'tar';
import { type Entry, getFileNameLowLevel, validateFileName, type ZipFile } from 'yauzl';

const UTF8_FLAG = 0x800;
const FILE_TYPE = { mask: 0o170000, link: 0o120000 };
/** Files that operating systems and editors create, which no student means to send. */
const LITTER = /(?:^|\/)(?:__MACOSX|\.git|\.DS_Store|Thumbs\.db|desktop\.ini|\.[_#][^/]*)(?:\/|$)/;

export const ZIP_OPTIONS = { decodeStrings: false, autoClose: false };
export const LEADS_OUT = 'leads out of its folder';

/** A file in a folder or an archive. Its bytes are read only when they are wanted. */
export interface SentFile {
  /** With `/` between folders, and at the end of a folder's own. */
  readonly path: string;
  readonly size: number;
  /** Why it must not be unpacked, if so. */
  readonly danger: string | null;
  read(): Promise<Buffer>;
}

/** One file that a student sent, as the platform has it. */
export interface Upload {
  /** The file under the name that the student gave it, without a copy number. */
  readonly file: SentFile;
  /** Its path in the download. */
  readonly sentAs: string;
  /** Equal for the files of one attempt. */
  readonly attempt: string;
  readonly isLate: boolean;
  /** In the form `2026-03-01-23-59-00`, or `null` if the platform gives no time. */
  readonly sentAt: string | null;
}

export async function filesOfZip(zip: ZipFile): Promise<SentFile[]> {
  const files: SentFile[] = [];
  for await (const entry of zip.eachEntry()) {
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE.mask) === FILE_TYPE.link;
    const read = async () => {
      const stream = await zip.openReadStreamPromise(entry);
      const bytes = Buffer.concat((await stream.toArray()) as Buffer[]);
      if (crc32(bytes) !== entry.crc32) throw new Error('its checksum is wrong');
      return bytes;
    };
    files.push(...archived(nameOf(entry), entry.uncompressedSize, isLink, read));
  }
  return files;
}

/** Takes a tar that is not compressed. `onEntry` may throw to stop the reading. */
export function filesOfTar(bytes: Buffer, onEntry: () => void): SentFile[] {
  const files: SentFile[] = [];
  // The parser would open a compressed tar itself, past our limits. The ratio forbids that.
  const parser = new Parser({ strict: true, maxDecompressionRatio: 1 });
  parser.on('error', () => {
    throw new Error('it is not a whole tar');
  });
  parser.on('entry', (entry: ReadEntry) => {
    onEntry();
    const chunks: Buffer[] = [];
    entry.on('data', (chunk) => chunks.push(chunk));
    if (entry.type === 'Directory') return;
    const read = () => Promise.resolve(Buffer.concat(chunks));
    files.push(...archived(entry.path, entry.size, !entry.type.endsWith('File'), read));
  });
  parser.end(bytes);
  return files;
}

/** An archive's entry as a file, or nothing if it is litter. */
function archived(name: string, size: number, isLink: boolean, read: SentFile['read']): SentFile[] {
  const path = name.normalize().replace(/(?<=^|\/)\.\/|(?<=\/)\//g, '');
  // Dropbox names the top folder `/`.
  if (path === '' || path === '/') return [];
  if (validateFileName(path) !== null || path.includes('\0')) {
    return [{ path, size, danger: LEADS_OUT, read }];
  }
  return LITTER.test(path) ? [] : [{ path, size, danger: isLink ? 'is a link' : null, read }];
}

/** Links are listed and never followed. */
export function filesOfFolder(root: string, skipped: readonly string[], below = ''): SentFile[] {
  return readdirSync(join(root, below)).flatMap((name): SentFile[] => {
    const [path, full] = [below + name, join(root, below, name)];
    if (LITTER.test(name) || skipped.includes(full)) return [];
    const stats = lstatSync(full, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      const inside = filesOfFolder(root, skipped, `${path}/`);
      // An empty folder still stands for a student.
      return inside.length > 0 || below ? inside : [emptyFolder(path)];
    }
    const danger = stats?.isFile() ? null : stats ? 'is a link' : 'has a name that cannot be read';
    const read = () => Promise.resolve().then(() => readFileSync(full));
    return [{ path: path.normalize(), size: stats?.size ?? 0, danger, read }];
  });
}

function emptyFolder(path: string): SentFile {
  return { path: `${path}/`, size: 0, danger: null, read: () => Promise.resolve(Buffer.of()) };
}

/** macOS writes names in UTF-8 without setting the flag that says so. */
function nameOf({ generalPurposeBitFlag: flags, fileNameRaw, extraFields }: Entry): string {
  const utf8 = isUtf8(fileNameRaw) ? UTF8_FLAG : 0;
  return getFileNameLowLevel(flags | utf8, fileNameRaw, extraFields, false);
}
