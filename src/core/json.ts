import { invalid } from './input-error';
import { expected, isObject } from './values';

const MAX_DEPTH = 16;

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
  refuseDeepNesting(json);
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

/** Runs before the parser, so that megabytes of brackets are never built into objects. */
function refuseDeepNesting(json: string): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const char = json[index];
    if (inString) {
      if (char === '\\') index++;
      else if (char === '"') inString = false;
    } else if (char === '"') inString = true;
    else if (char === ']' || char === '}') depth--;
    else if ((char === '[' || char === '{') && ++depth > MAX_DEPTH) {
      throw invalid(`is nested too deeply: JSON may go ${MAX_DEPTH} levels deep`);
    }
  }
}
