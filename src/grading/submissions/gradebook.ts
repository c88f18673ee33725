import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { UsageError } from '../../platform/usage-error';
import { printable } from '../../platform/printable';
import { textOf } from '../../platform/text';

/** Excel saves with the list separator of its region. */
const DELIMITERS = [',', ';', '\t'];
const CANVAS_ASSIGNMENT = /^(.*) \((\d+)\)$/s;
const FORMULA = /^\s*(?:[=@]|[+-](?![\d.,]*$))/;

type Row = string[];

/** A student's row. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly isLate: boolean;
  readonly row: Row;
  /** The most that can be given, as the file writes it. */
  readonly maximum: string;
}

interface Layout {
  readonly entries: readonly Entry[];
  readonly markAt: number;
  readonly commentAt: number;
}

export interface Filling {
  /** From 0 to 1. */
  readonly share: number;
  readonly comment: string;
}

/** A Canvas gradebook export, or a Moodle grading worksheet. */
export class Gradebook {
  private constructor(
    private readonly rows: readonly Row[],
    private readonly delimiter: string,
    private readonly layout: Layout,
  ) {}

  static async read(file: string, column: string | undefined): Promise<Gradebook> {
    try {
      const text = textOf(await readFile(file));
      // These names are written back, so a lost letter would reach the platform.
      if (/[\ufffd\0]/.test(text))
        throw new Error('it is not UTF-8. In Excel, save it as "CSV UTF-8"');
      const { rows, delimiter } = tableIn(text);
      const layout = columnOf(rows, 'Identifier') >= 0 ? moodle(rows) : canvas(rows, column);
      for (const entry of layout.entries) refuseIfUnfit(entry);
      return new Gradebook(rows, delimiter, layout);
    } catch (error) {
      throw new UsageError(printable(`${file} cannot be used: ${(error as Error).message}.`));
    }
  }

  get entries(): readonly Entry[] {
    return this.layout.entries;
  }

  /** The export, with each mark scaled to its maximum. Other students' rows stay as they were. */
  filled(fillings: ReadonlyMap<string, Filling>): string {
    const { entries, markAt, commentAt } = this.layout;
    for (const { id, row, maximum } of entries) {
      const filling = fillings.get(id);
      if (!filling) continue;
      const mark = (Math.round(filling.share * numberIn(maximum) * 100) / 100).toFixed(2);
      row[markAt] = maximum.includes(',') ? mark.replace('.', ',') : mark;
      if (commentAt >= 0 && !row[commentAt]) row[commentAt] = filling.comment;
    }
    const string = (cell: string) => (FORMULA.test(cell) ? `'${cell}` : cell);
    return stringify([...this.rows], { bom: true, delimiter: this.delimiter, cast: { string } });
  }
}

/** The rows from the heading on, without blank ones. */
function tableIn(text: string): { rows: Row[]; delimiter: string } {
  const options = {
    relax_column_count: true,
    relax_quotes: true,
    record_delimiter: ['\r\n', '\n', '\r'],
  };
  const isHeading = (row: Row) =>
    [
      ['Student', 'ID'],
      ['LastName', 'ID'],
      ['Identifier', 'Grade'],
    ].some((names) => names.every((name) => columnOf([row], name) >= 0));
  let cause =
    'it has neither the columns Student and ID of a Canvas export, nor Identifier and Grade of a Moodle grading worksheet in English';
  for (const delimiter of DELIMITERS) {
    try {
      const rows = parse(text, { ...options, delimiter }).filter(
        (row) => row.join('').trim() !== '',
      );
      const start = rows.findIndex(isHeading);
      if (start >= 0) return { rows: rows.slice(start), delimiter };
    } catch (error) {
      if (text.split('\n', 1)[0]?.includes(delimiter)) cause = (error as Error).message;
    }
  }
  throw new Error(cause);
}

function canvas(rows: readonly Row[], column: string | undefined): Layout {
  const [heading = [], ...body] = rows;
  const titles = heading.map((title) => title.trim());
  const all = titles.filter((title) => CANVAS_ASSIGNMENT.test(title));
  const isNamed = (title: string) =>
    column === undefined || CANVAS_ASSIGNMENT.exec(title)?.some((part) => same(part, column));
  const [title, another] = all.filter(isNamed);
  if (all.length === 0)
    throw new Error('it has no column for an assignment, such as "Slots (1234)"');
  if (title === undefined || another !== undefined) {
    throw new Error(`--column must name one of its assignments: ${all.join(', ')}`);
  }
  const markAt = titles.indexOf(title);
  const points = body.find((row) => row.some((cell) => same(cell, 'Points Possible')));
  if (!points) throw new Error('it has no "Points Possible" row');
  const entries = body
    .filter((row) => row !== points)
    .map((row) => {
      const cell = (name: string) => row[columnOf(rows, name)]?.trim() ?? '';
      const name = cell('Student') || `${cell('LastName')}, ${cell('FirstName')}`;
      return { id: cell('ID'), name, isLate: false, row, maximum: points[markAt]?.trim() ?? '' };
    });
  return { entries: entries.filter(({ id }) => id !== ''), markAt, commentAt: -1 };
}

function moodle(rows: readonly Row[]): Layout {
  const entries = rows.slice(1).map((row) => {
    const cell = (name: string) => row[columnOf(rows, name)]?.trim() ?? '';
    return {
      id: cell('Identifier').replace(/^\D+/, ''),
      name: cell('Full name'),
      isLate: /\blate\b/i.test(cell('Status')),
      row,
      maximum: cell('Maximum Grade'),
    };
  });
  return {
    entries: entries.filter(({ id }) => id !== ''),
    markAt: columnOf(rows, 'Grade'),
    commentAt: columnOf(rows, 'Feedback comments'),
  };
}

function refuseIfUnfit({ id, name, maximum }: Entry): void {
  if (!/^\d+$/.test(id)) {
    throw new Error(
      `the id of ${name} is "${id}", and no whole number. A spreadsheet may have changed it`,
    );
  }
  if (!(numberIn(maximum) > 0)) {
    throw new Error(
      `its maximum mark is "${maximum}", and must be a number above 0, such as 100.00`,
    );
  }
}

/** Three digits after a separator could be thousands, so they are no number. */
function numberIn(cell: string): number {
  return /^\d+(?:[.,](?!\d{3}$)\d+)?$/.test(cell) ? Number(cell.replace(',', '.')) : NaN;
}

function columnOf([heading = []]: readonly Row[], name: string): number {
  return heading.findIndex((title) => same(title, name));
}

function same(a: string, b: string): boolean {
  const plain = (text: string) => text.trim().replace(/\s+/g, ' ').toLowerCase();
  return plain(a) === plain(b);
}
