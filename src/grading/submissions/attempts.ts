import type { SentFile, Upload } from './files';
import { HeldError, listed } from './held-error';
import { isWork } from './kinds';
import { baseName, byPath } from './paths';
import type { Recipe } from './recipe';
import { holdsWork, isArchive, ownFiles, unpack } from './unpack';

export interface UploadedFile extends SentFile {
  readonly upload: Upload;
  /** How many attempts are newer than this file's. */
  readonly age: number;
}

/**
 * The files to mark, from uploads sorted latest first. An archive that holds a program is a whole
 * attempt. A loose file replaces an earlier one of the same name, and joins the others.
 */
export async function currentFiles(
  uploads: readonly Upload[],
  recipe: Recipe,
): Promise<{ files: UploadedFile[]; remarks: string[] }> {
  let files: UploadedFile[] = [];
  const remarks: string[] = [];
  const replaced: string[] = [];
  let isWhole = false;
  for (const sent of attemptsOf(uploads, replaced)) {
    const hasProgram = holdsWork(files, recipe);
    const attempt: Attempt | null = isWhole
      ? null
      : await openAttempt(sent, recipe).catch((error: unknown) => {
          // A broken upload is ignored if a later one has a program.
          if (hasProgram && error instanceof HeldError) return null;
          throw error;
        });
    if (!attempt) {
      replaced.push(...sent.map(({ upload }) => upload.sentAs));
      continue;
    }
    remarks.push(...attempt.complaints);
    files = joined(files, attempt.files, recipe, replaced);
    isWhole = attempt.isWhole;
  }
  if (replaced.length > 0) remarks.push(`A later upload replaced ${listed(replaced)}.`);
  return { files: files.sort(byPath), remarks };
}

/** Groups uploads by attempt. An upload whose name is sent again is added to `replaced`. */
function attemptsOf(uploads: readonly Upload[], replaced: string[]): UploadedFile[][] {
  const attempts = [...new Set(uploads.map(({ attempt }) => attempt))];
  return attempts.map((attempt, age) => {
    const files = new Map<string, UploadedFile>();
    for (const upload of uploads.filter((one) => one.attempt === attempt)) {
      if (files.has(upload.file.path)) replaced.push(upload.sentAs);
      else files.set(upload.file.path, { ...upload.file, upload, age });
    }
    return [...files.values()];
  });
}

type Attempt = Awaited<ReturnType<typeof openAttempt>>;

async function openAttempt(sent: readonly UploadedFile[], recipe: Recipe) {
  const { files, broken } = await unpack(sent, recipe);
  const work = ownFiles(files, recipe).filter(({ path }) => isWork(path, recipe));
  const complaints = [...broken.values()];
  // The program may be in a broken archive, so an earlier one must not be marked in its place.
  // Canvas puts all uploads in one attempt, as loose files with the latest first.
  const workUploads = new Set(work.map(({ upload }) => upload));
  const firstWork = sent.findIndex(({ upload }) => workUploads.has(upload));
  const isLater = ({ upload }: UploadedFile) =>
    !upload.sentAs.includes('/') && sent.slice(0, firstWork).some((file) => file.upload === upload);
  if ([...broken.keys()].some((archive) => work.length === 0 || isLater(archive))) {
    throw new HeldError('unreadable', complaints.join(' '));
  }
  return { files, complaints, isWhole: work.some(({ upload }) => isArchive(upload.file.path)) };
}

/** A later file replaces the earlier one at its path. A loose source can replace one in a folder too. */
function joined(
  later: readonly UploadedFile[],
  earlier: readonly UploadedFile[],
  recipe: Recipe,
  replaced: string[],
): UploadedFile[] {
  const own = later.length > 0 ? ownFiles(earlier, recipe) : [];
  const moved = later.map((file) => {
    if (!isWork(file.path, recipe)) return file;
    const [namesake, ...others] = own.filter(({ path }) => baseName(path) === file.path);
    return namesake && others.length === 0 ? { ...file, path: namesake.path } : file;
  });
  const taken = new Set(moved.map(({ path }) => path));
  for (const { path, upload } of earlier.filter((file) => taken.has(file.path))) {
    replaced.push(path === upload.file.path ? upload.sentAs : `${path} in ${upload.sentAs}`);
  }
  return [...moved, ...earlier.filter(({ path }) => !taken.has(path))];
}
