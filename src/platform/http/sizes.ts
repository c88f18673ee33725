export const KIB = 1024;
export const MIB = 1024 * KIB;

/** The most that a route takes, unless it says otherwise. */
export const BODY_LIMIT = 64 * KIB;

export function describeSize(bytes: number): string {
  return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`;
}

/** How many connections may wait to be accepted. Past Node's own 511, a phone waits a second or more. */
export const BACKLOG = 4096;
