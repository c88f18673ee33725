import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { type Entry, getFileNameLowLevel, validateFileName, type ZipFile } from 'yauzl';

const UTF8_FLAG = 0x800;
const FILE_TYPE = { mask: 0o170000, link: 0o120000 };
/** What systems and editors leave behind, and no student means to send. */
const LITTER = /(?:^|\/)(?:__MACOSX|\.git|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(?:\/|$)/;

export const ZIP_OPTIONS = { decodeStrings: false, autoClose: false };

/** A file in a folder or a zip. Its bytes are read only when they are wanted. */
export interface SentFile {
  /** With `/` between folders, and at the end of a folder's own. */
  readonly path: string;
  readonly size: number;
  /** Why it must not be unpacked, if so. */
  readonly danger: string | null;
  read(): Promise<Buffer>;
}

export async function filesOfZip(zip: ZipFile): Promise<SentFile[]> {
  const files: SentFile[] = [];
  for await (const entry of zip.eachEntry()) {
    const path = nameOf(entry);
    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE.mask) === FILE_TYPE.link;
    const leaves = validateFileName(path) !== null || path.includes('\0');
    const danger = leaves ? 'leads out of its folder' : isLink ? 'is a link' : null;
    if (!danger && (path === '' || LITTER.test(path))) continue;
    const read = async () => {
      const bytes = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(bytes) !== entry.crc32) throw new Error('its checksum is wrong');
      return bytes;
    };
    files.push({ path, size: entry.uncompressedSize, danger, read });
  }
  return files;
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
  return getFileNameLowLevel(flags | utf8, fileNameRaw, extraFields, false)
    .normalize()
    .replace(/^(?:\.\/)+/, '');
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
