import { fromBufferPromise } from 'yauzl';
import { filesOfZip, type SentFile, ZIP_OPTIONS } from './files';

const MAX_MIB = 64;
const MAX_FILES = 10_000;
const MAX_DEPTH = 3;
const ARCHIVE = /\.(?:zip|rar|7z|tar|tgz|gz|bz2|xz)$/i;
const ZIP = /\.zip$/i;
/** What cannot be a program's source. */
const NOT_WORK =
  /\.(?:pdf|docx?|odt|rtf|pages|pptx?|xlsx?|txt|md|html?|png|jpe?g|gif|heic|mp4|mov|class|jar|exe|pyc)$/i;

export const isArchive = (path: string) => ARCHIVE.test(path);
export const isWork = (path: string) => !ARCHIVE.test(path) && !NOT_WORK.test(path);

/** A submission that is not to be marked at all. The message is for its student. */
export class Unreadable extends Error {}

export interface Unpacked {
  /** By path. Those of the latest upload come first, and win. */
  readonly files: ReadonlyMap<string, Buffer>;
  readonly remarks: readonly string[];
}

/** Unpacks into memory, and within limits, so that no archive has a say in where a file is written. */
export async function unpack(sent: readonly SentFile[]): Promise<Unpacked> {
  const files = new Map<string, Buffer>();
  const remarks: string[] = [];
  const broken: string[] = [];
  const total = { files: 0, bytes: 0 };

  const add = async (level: readonly SentFile[], depth: number): Promise<void> => {
    for (const { path, size, danger } of level) {
      if (danger) throw new Unreadable(`${path} ${danger}.`);
      if (++total.files > MAX_FILES) throw new Unreadable(`It holds more than ${MAX_FILES} files.`);
      if ((total.bytes += size) > MAX_MIB * 2 ** 20) {
        throw new Unreadable(`It unpacks to more than ${MAX_MIB} MiB.`);
      }
    }
    const hasWork = level.some(({ path }) => isWork(path));
    for (const file of level) {
      const { path } = file;
      // An archive in a folder of sources is a backup or a library.
      const isWanted = isArchive(path) && (!hasWork || (depth === 0 && !path.includes('/')));
      try {
        const bytes = await file.read();
        if (isWanted && !ZIP.test(path))
          broken.push(`${path} is not a zip, the one kind of archive that is read.`);
        else if (isWanted && depth < MAX_DEPTH) await add(await filesIn(bytes), depth + 1);
        else if (!files.has(path)) files.set(path, bytes);
        else if (!files.get(path)?.equals(bytes))
          remarks.push(`${path} came twice, and one was used.`);
      } catch (error) {
        if (error instanceof Unreadable) throw error;
        const complaint = `${path} cannot be read: ${causeOf(error as Error)}.`;
        if (!isWanted && isWork(path)) throw new Unreadable(complaint);
        broken.push(complaint);
      }
    }
  };

  await add(sent, 0);
  if (broken.length > 0 && ![...files.keys()].some(isWork)) throw new Unreadable(broken.join(' '));
  return { files, remarks: [...broken, ...remarks] };
}

async function filesIn(bytes: Buffer): Promise<SentFile[]> {
  const zip = await fromBufferPromise(bytes, ZIP_OPTIONS);
  if (zip.entryCount > 5 * MAX_FILES)
    throw new Unreadable(`It holds more than ${MAX_FILES} files.`);
  return (await filesOfZip(zip)).filter(({ path, danger }) => danger ?? !path.endsWith('/'));
}

function causeOf({ message }: Error): string {
  if (/encrypted/i.test(message)) return 'it has a password';
  return /central directory/i.test(message) ? 'it is not a whole zip' : message.replace(/\.$/, '');
}
