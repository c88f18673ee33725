const INT8 = 20;
const DATE = 1082;

/** How both databases read columns: every `bigint` is a safe integer, and a day has no time zone. */
export const COLUMN_PARSERS: Readonly<Record<number, (text: string) => unknown>> = {
  [INT8]: Number,
  [DATE]: String,
};
