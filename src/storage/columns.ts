interface ValueOf {
  uuid: string;
  text: string;
  'text[]': readonly string[];
  date: string;
  timestamptz: Date;
  boolean: boolean;
  int: number;
  float8: number;
  bigint: number;
  json: object;
}

/** The SQL type of each column that a statement reads from JSON. */
export type Columns = Readonly<Record<string, keyof ValueOf>>;

/** The row for those columns. The compiler then finds a missing, misspelt or mistyped one. */
export type RowOf<C extends Columns> = { readonly [Name in keyof C]: ValueOf[C[Name]] | null };

export function columnList(columns: Columns): string {
  return Object.entries(columns)
    .map(([name, type]) => `${name} ${type}`)
    .join(', ');
}
