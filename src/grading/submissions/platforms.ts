/** What the name of a file in a download says. */
export interface Label {
  readonly id: string;
  readonly name: string;
  /** The file's own name, as the student sent it. */
  readonly path: string;
  readonly isLate?: boolean;
  /** Tells a student's attempts apart, and sorts them by time. */
  readonly attempt?: string;
  /** Sorts the files of one attempt by time. */
  readonly order?: number;
  /** Blackboard's own note on an attempt. */
  readonly isReceipt?: boolean;
}

const MOODLE = /^(?<name>[^/]*?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_?\/|_)(?<path>.*)$/s;
const BLACKBOARD =
  /^[^/]*_(?<id>[^_/]+)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<path>.+)|\.txt)$/s;
const CANVAS =
  /^(?<name>[^/]*?)_(?:(?<late>LATE|late)_)?(?<id>\d+|(?<=anon_)[a-zA-Z\d]+)_(?:(?<order>\d+)_(?<path>[^/]+)|(?<page>(?:text|link)\.html))$/;
/** `SlotsIO-1.java` is Canvas's name for a file sent again, and `SlotsIO (1).java` a browser's. */
const COPY_NUMBER = /(?:-\d{1,2}| ?\(\d+\))+(?=\.\w+$)/;

/** Reads a name that Moodle, Blackboard or Canvas gave. */
export function platformLabel(full: string, blackboardPrefix = ''): Label | null {
  const moodle = MOODLE.exec(full)?.groups;
  if (moodle) return { id: moodle.id ?? '', name: moodle.name ?? '', path: moodle.path ?? '' };

  const blackboard = BLACKBOARD.exec(full)?.groups;
  if (blackboard) {
    const { attempt, path } = blackboard;
    const start = full.slice(0, full.indexOf('_attempt_'));
    const id = blackboardPrefix ? start.slice(blackboardPrefix.length) : (blackboard.id ?? '');
    return { id, name: id, attempt, path: path ?? full, isReceipt: path === undefined };
  }

  const canvas = CANVAS.exec(full)?.groups;
  if (!canvas) return null;
  const { id = '', name = '', late, order, path, page = '' } = canvas;
  return {
    id,
    name: name.replace(/_?anon$/, '').replace(/^LATE$/, ''),
    path: path?.replace(COPY_NUMBER, '') ?? page,
    isLate: late !== undefined || name === 'LATE_anon',
    attempt: (late ?? name === 'LATE_anon') ? 'late' : '',
    order: Number(order ?? 0),
  };
}

/** The assignment's name and a user's may both hold `_`. What all students share is the assignment's. */
export function blackboardPrefix(paths: readonly string[]): string {
  const starts = paths
    .filter((path) => BLACKBOARD.test(path))
    .map((path) => path.split('_attempt_')[0] ?? '');
  let prefix = starts[0] ?? '';
  do prefix = prefix.replace(/[^_]*_?$/, '');
  while (!starts.every((start) => start.startsWith(prefix)));
  return prefix;
}

/** A folder, an archive or a lone file for each student. */
export function plainLabel(full: string): Label {
  const [first = '', ...rest] = full.split('/');
  if (rest.length > 0) return { id: first, name: first, path: rest.join('/') };
  const id = first.replace(/(?<=.)(?:\.tar)?\.\w+$/, '');
  return { id, name: id, path: first };
}
