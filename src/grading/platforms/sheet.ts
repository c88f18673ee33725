import { parse } from 'csv-parse/sync';

/** Excel saves with the list separator of its region. */
const DELIMITERS = [',', ';', '\t'];

export type Row = readonly string[];

export interface Table {
  readonly heading: Row;
  /** Each is as long as the heading. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
}

/** A student or a group, as a download names them. */
export interface Submitter {
  readonly id: string;
  readonly name: string;
}

export interface StudentRow extends Submitter {
  readonly isLate: boolean;
  readonly cells: Row;
  /** The most that can be given, as the file writes it. */
  readonly maximum: string;
  /** Why the row takes no mark, if so. */
  readonly refusal: string | null;
  readonly isTestStudent?: boolean;
}

/** One assignment's part of a platform's gradebook, laid out for its importer. */
export interface Sheet {
  /** Identifies the assignment among the cells that earlier runs wrote. */
  readonly key: string;
  readonly headings: readonly Row[];
  readonly students: readonly StudentRow[];
  readonly markAt: number;
  /** -1 if it takes no comments. */
  readonly commentAt: number;
  readonly takesDecimalComma: boolean;
  readonly takesByteOrderMark: boolean;
  rowsOf(sender: Submitter): readonly StudentRow[];
}

/** The rows from the heading on, without blank ones. Null if no row is a heading. */
export function tableIn(text: string, isHeading: (row: Row) => boolean): Table | null {
  const options = {
    relax_column_count: true,
    relax_quotes: true,
    record_delimiter: ['\r\n', '\n', '\r'],
  };
  let failure: Error | undefined;
  for (const delimiter of DELIMITERS) {
    let all: Row[] = [];
    try {
      all = parse(text, { ...options, delimiter }).filter((row) => !isBlank(row));
    } catch (error) {
      if (text.split('\n', 1)[0]?.includes(delimiter)) failure = error as Error;
    }
    const heading = all.find(isHeading);
    if (!heading) continue;
    const rows = all.slice(all.indexOf(heading) + 1).map((row) => fitted(row, heading));
    return { heading, rows, delimiter };
  }
  if (failure) throw failure;
  return null;
}

function fitted(row: Row, heading: Row): Row {
  if (!isBlank(row.slice(heading.length))) {
    throw new Error(`the row that starts with "${row[0] ?? ''}" has more cells than the heading`);
  }
  return heading.map((_, at) => row[at] ?? '');
}

function isBlank(row: Row): boolean {
  return row.join('').trim() === '';
}

export function columnOf(heading: Row, name: string): number {
  return heading.findIndex((title) => same(title, name));
}

export function cellOf(heading: Row, row: Row, name: string): string {
  return row[columnOf(heading, name)]?.trim() ?? '';
}

export function same(a: string, b: string): boolean {
  const plain = (text: string) => text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  return plain(a) === plain(b);
}
