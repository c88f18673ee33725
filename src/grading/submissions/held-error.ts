import { shorten } from '../../platform/printable';

const LISTED_FILES = 5;

export type HeldStatus = 'build_failed' | 'nothing_to_mark' | 'unreadable';

/** Thrown for work that cannot be run, so is held without a score. The student sees the message. */
export class HeldError extends Error {
  constructor(
    readonly status: HeldStatus,
    message: string,
    readonly log = '',
  ) {
    super(message);
  }
}

/** The first few paths, for a message. */
export function listed(paths: readonly string[]): string {
  const more = paths.length > LISTED_FILES ? ` and ${paths.length - LISTED_FILES} more` : '';
  return paths.slice(0, LISTED_FILES).map(shorten).join(', ') + more;
}
