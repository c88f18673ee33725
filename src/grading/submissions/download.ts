import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { openPromise } from 'yauzl';
import { UsageError } from '../../platform/usage-error';
import { textOf } from '../../platform/text';
import { filesOfFolder, filesOfZip, type SentFile, ZIP_OPTIONS } from './files';
import { blackboardPrefix, type Label, plainLabel, platformLabel } from './platforms';
import { isArchive } from './unpack';

const MAX_RECEIPT_BYTES = 2 ** 16;

export interface Student {
  readonly id: string;
  readonly name: string;
  readonly isLate: boolean;
  /** Where the platform says, as `2026-03-01-23-59-00`. */
  readonly sentAt: string | null;
  /** The latest first. */
  readonly files: readonly SentFile[];
  /** The names of files that a later one replaced. */
  readonly replaced: readonly string[];
}

export interface Download {
  readonly students: readonly Student[];
  /** Files that belong to no student. */
  readonly strays: readonly string[];
  close(): void;
}

type Upload = Label & { readonly file: SentFile };

export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Sorts a zip or a folder by student. `own` are paths of this call, which may lie in that folder. */
export async function openDownload(path: string, own: readonly string[]): Promise<Download> {
  const { files, close } = await listFiles(path, own).catch((error: unknown) => {
    const cause = (error as Error).message;
    throw new UsageError(
      `--submissions takes a zip or a folder, and ${path} cannot be read: ${cause}`,
    );
  });
  const prefix = blackboardPrefix(files.map((file) => file.path));
  const isFromPlatform = files.some((file) => platformLabel(file.path));
  const uploads = new Map<string, Upload[]>();
  const strays: string[] = [];
  for (const file of files) {
    const known = platformLabel(file.path, prefix);
    const isLoose = !file.path.includes('/') && !isArchive(file.path);
    if (!known && (/^\.{0,2}\//.test(file.path) || (isFromPlatform && isLoose))) {
      strays.push(file.path);
      continue;
    }
    const label = known ?? plainLabel(file.path);
    const key = `${label.id}/${label.name}`;
    uploads.set(key, (uploads.get(key) ?? []).concat({ ...label, file }));
  }
  const students = await Promise.all([...uploads.values()].map(studentOf));
  if (students.length === 0) {
    close();
    throw new UsageError(`${path} holds no submissions.`);
  }
  students.sort((a, b) => byName(a.name, b.name) || byName(a.id, b.id));
  return { students, strays, close };
}

async function listFiles(path: string, own: readonly string[]) {
  const zip = statSync(path).isDirectory() ? null : await openPromise(path, ZIP_OPTIONS);
  const skipped = own.map((one) => resolve(one));
  const all = zip ? await filesOfZip(zip) : filesOfFolder(resolve(path), skipped);
  all.sort((a, b) => (a.path < b.path ? -1 : 1));
  return { files: unwrapped(all, zip !== null), close: () => zip?.close() };
}

/** A download that was unpacked and zipped again lies in one folder of its own. */
function unwrapped(files: SentFile[], isZip: boolean): SentFile[] {
  const wrapper = /^[^/]+\//.exec(files[0]?.path ?? '')?.[0];
  if (!wrapper || platformLabel(wrapper) || !files.every(({ path }) => path.startsWith(wrapper))) {
    return files;
  }
  const inside = files
    .map((file) => ({ ...file, path: file.path.slice(wrapper.length) }))
    .filter(({ path }) => path !== '');
  const parts = inside.filter(({ path }) => path.includes('/') || isArchive(path));
  const isClass = isZip && new Set(parts.map(({ path }) => plainLabel(path).id)).size > 1;
  return isClass || inside.some(({ path }) => platformLabel(path)) ? inside : files;
}

/**
 * The latest attempt counts. An archive is a whole attempt. Loose files are not: one sent again
 * replaces its namesake, and joins the rest.
 */
async function studentOf(all: readonly Upload[]): Promise<Student> {
  const uploads = all.toSorted(
    (a, b) => byName(b.attempt ?? '', a.attempt ?? '') || (b.order ?? 0) - (a.order ?? 0),
  );
  const [latest] = uploads as [Upload];
  const kept = new Map<string, SentFile>();
  const replaced: string[] = [];
  let hasArchive = false;
  for (const { path, attempt, isReceipt, file } of uploads) {
    if (isReceipt ?? file.path.endsWith('/')) continue;
    hasArchive ||= isArchive(path);
    if (kept.has(path) || (hasArchive && attempt !== latest.attempt)) replaced.push(file.path);
    else kept.set(path, { ...file, path });
  }
  return {
    id: latest.id,
    name: (await nameOnReceipt(uploads)) ?? (latest.name || latest.id),
    isLate: latest.isLate ?? false,
    sentAt: /^\d/.test(latest.attempt ?? '') ? (latest.attempt ?? null) : null,
    files: [...kept.values()],
    replaced,
  };
}

async function nameOnReceipt(uploads: readonly Upload[]): Promise<string | undefined> {
  const file = uploads.find(({ isReceipt }) => isReceipt)?.file;
  if (!file || file.danger || file.size > MAX_RECEIPT_BYTES) return undefined;
  return /^Name: (.+) \(.*\)/.exec(await file.read().then(textOf, () => ''))?.[1];
}
