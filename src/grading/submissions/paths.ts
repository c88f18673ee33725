export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** A file's name up to its first dot. */
export function stemOf(path: string): string {
  return baseName(path).split('.')[0] ?? '';
}

/** A folder's path ends with `/`, and that of the top folder is empty. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** Every folder that holds the path, from its own up to the top one. */
export function foldersOf(path: string): string[] {
  const ends = [...path.matchAll(/\//g)].map(({ index }) => index + 1);
  return [0, ...ends].map((end) => path.slice(0, end)).reverse();
}

export function commonFolder(paths: readonly string[]): string {
  return foldersOf(paths[0] ?? '').find((top) => paths.every((path) => path.startsWith(top))) ?? '';
}

/** A path as a command in `root` takes it. The dot keeps it from being read as an option. */
export function argument(path: string, root: string): string {
  return `./${path.slice(root.length)}`;
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return Number(a.path > b.path) - Number(a.path < b.path);
}
