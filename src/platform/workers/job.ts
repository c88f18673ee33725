import { move, transferableSymbol, valueSymbol } from 'piscina';
import { type Fault, InputError } from '../../core/input-error';
import { Refusal, type RefusalKind } from '../../core/refusal';

/** Pure work that would hold up the event loop. A worker thread finds it by its name. */
export interface Job<Input = never> {
  readonly name: string;
  /** Whether it must not delay quick jobs. One with a large body is slow in any case. */
  readonly isSlow?: boolean;
  readonly run: (input: Input) => unknown;
}

/** An error loses its class between threads, so a refusal crosses as data. */
export type JobResult =
  | { readonly json: Uint8Array }
  | { readonly faults: readonly Fault[] }
  | { readonly kind: RefusalKind; readonly detail: string };

/** Runs in the worker. It writes the JSON too, which for a long replay is much of the work. */
export function runJob(
  jobs: readonly Job[],
  { name, input }: { name: string; input: never },
): JobResult {
  const job = jobs.find((known) => known.name === name);
  if (!job) throw new Error(`No game lists the job "${name}".`);
  try {
    return handOver(new TextEncoder().encode(JSON.stringify(job.run(input))));
  } catch (error) {
    if (error instanceof InputError) return { faults: error.faults };
    if (error instanceof Refusal) return { kind: error.kind, detail: error.message };
    throw error;
  }
}

/** Copying a long answer between threads would hold up the event loop. */
function handOver(json: Uint8Array): JobResult {
  const result = { json, [transferableSymbol]: [json.buffer], [valueSymbol]: { json } };
  move(result);
  return result;
}
