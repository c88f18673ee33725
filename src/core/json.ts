import { invalid } from './input-error';
import { expected, isObject } from './values';

export const MAX_DEPTH = 16;
/** V8 makes a hidden class, of up to 400 bytes, for each different sequence of field names. */
const MAX_LAYOUTS = 50_000;
/** The most objects and lists. The largest valid record has fewer. */
const MAX_CONTAINERS = 600_000;

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Reads a request's body. Bytes that are not UTF-8 are refused, never replaced. */
export function parseJsonBody(bytes: Uint8Array): Record<string, unknown> {
  let source: string;
  try {
    source = UTF8.decode(bytes);
  } catch {
    throw invalid('is not UTF-8: send JSON in that encoding');
  }
  return parseJsonObject(source);
}

/** Reads a body or a file that must hold one JSON object. Nothing at all reads as `{}`. */
export function parseJsonObject(source: string): Record<string, unknown> {
  const json = source.trim(); // also drops a byte-order mark
  if (json === '') return {};
  refuseExcess(json);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    // The parser's own message quotes the input, which may hold a password.
    const position = / at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(String(error))?.[1];
    const skipped = source.length - source.trimStart().length;
    const where = position === undefined ? '' : ` at character ${skipped + Number(position) + 1}`;
    throw invalid(`is not valid JSON${where}: send a JSON object, such as {"wager": 5}`);
  }
  if (!isObject(value)) throw expected('a JSON object', value);
  return value;
}

/** Runs before the parser, whose objects can take fifty times the room of their text. */
function refuseExcess(json: string): void {
  const layouts = new Map<string, number>();
  /** For each open object, the number of its layout so far. */
  const open: number[] = [];
  let containers = 0;
  for (let index = 0, stringStart = 0; index < json.length; index++) {
    const char = json[index];
    if (char === '"') {
      stringStart = index++;
      while (index < json.length && json[index] !== '"') index += json[index] === '\\' ? 2 : 1;
    } else if (char === ':') {
      const layout = `${open.pop() ?? 0}${json.slice(stringStart, index)}`;
      stringStart = index;
      if (!layouts.has(layout)) layouts.set(layout, layouts.size + 1);
      if (layouts.size > MAX_LAYOUTS)
        throw invalid(`has more than ${MAX_LAYOUTS} different fields`);
      open.push(layouts.get(layout) ?? 0);
    } else if (char === '[' || char === '{') {
      if (open.push(0) > MAX_DEPTH) {
        throw invalid(`is nested too deeply: JSON may go ${MAX_DEPTH} levels deep`);
      }
      if (++containers > MAX_CONTAINERS) {
        throw invalid(`has more than ${MAX_CONTAINERS} objects and lists`);
      }
    } else if (char === ']' || char === '}') open.pop();
  }
}
