import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Reference results from the JDK: one case for each line of a `.jsonl` file, or a `.json` file whole. */
export function vectors(name) {
  const text = readFileSync(join(__dirname, '../vectors', name), 'utf8');
  if (name.endsWith('.json')) return JSON.parse(text);
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
