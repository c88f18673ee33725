import { existsSync, statSync } from 'node:fs';
import { globSync } from 'glob';
import { UsageError } from '../platform/usage-error';

/** The folders that some patterns name, each once, with `s2` before `s10`. */
export function findFolders(patterns: readonly string[]): string[] {
  const folders = patterns.flatMap((pattern) => {
    // A shell may have expanded the pattern already, into names with brackets of their own.
    const found = isFolder(pattern) ? [pattern] : expand(pattern).filter(isFolder);
    if (found.length === 0 && !existsSync(pattern)) throw noFolder(pattern);
    return found;
  });
  if (folders.length === 0) throw noFolder(patterns.join(' '));
  return [...new Set(folders)].sort(new Intl.Collator('en', { numeric: true }).compare);
}

function expand(pattern: string): string[] {
  return globSync(pattern, { windowsPathsNoEscape: process.platform === 'win32' });
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function noFolder(pattern: string): UsageError {
  return new UsageError(
    `No folder matches ${pattern}: --each takes one folder for each submission.`,
  );
}
