import { move, transferableSymbol, valueSymbol } from 'piscina';
import type { GameName } from '../core/game';
import { type Fault, InputError } from '../core/input-error';
import { parseJsonBody } from '../core/json';
import { objectOf } from '../core/parsers';
import { Refusal, type RefusalCode } from '../core/refusal';
import { replay } from '../core/replay/replay';
import { GAMES } from '.';
import { review } from './poker/rules/review';
import { adviceOn } from './poker/rules/tools';
import { transcript, TRANSCRIPT_FIELDS } from './slots/console/transcript';
import { searchSeeds } from './slots/rules/seed-search';

/** Work that would hold up the event loop. */
const JOBS = {
  replay: ({ game, body }: { game: GameName; body: Uint8Array }) =>
    replay(GAMES[game], parseJsonBody(body)),
  transcript: ({ body }: { body: Uint8Array }) =>
    transcript(objectOf(TRANSCRIPT_FIELDS)(parseJsonBody(body))),
  searchSeeds,
  advice: adviceOn,
  review,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];

/** An error loses its class between threads, so a refusal crosses as data. */
export type JobResult =
  | { readonly json: Uint8Array }
  | { readonly faults: readonly Fault[] }
  | { readonly code: RefusalCode; readonly detail: string };

/** A worker thread's entry. It writes the JSON too, which for a long replay is much of the work. */
export default function runJob({ name, input }: { name: JobName; input: never }): JobResult {
  try {
    return handOver(new TextEncoder().encode(JSON.stringify(JOBS[name](input))));
  } catch (error) {
    if (error instanceof InputError) return { faults: error.faults };
    if (error instanceof Refusal) return { code: error.code, detail: error.message };
    throw error;
  }
}

/** A transcript can run to 34 MB, and copying that between threads would hold up the event loop. */
function handOver(json: Uint8Array): JobResult {
  const result = { json, [transferableSymbol]: [json.buffer], [valueSymbol]: { json } };
  move(result);
  return result;
}
