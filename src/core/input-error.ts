import { Refusal } from './refusal';

export type Path = readonly (string | number)[];

export interface Fault {
  readonly path: Path;
  /** The rest of a sentence that starts with the field's name: "must be at most 50.00". */
  readonly complaint: string;
}

export type InputSource = 'body' | 'parameter';

export const MAX_FAULTS = 20;
const MAX_QUOTED_LENGTH = 40;

/** Input that is wrong whatever the state of play. */
export class InputError extends Refusal {
  readonly faults: readonly Fault[];

  constructor(
    faults: readonly Fault[],
    readonly source: InputSource = 'body',
  ) {
    const first = faults.slice(0, MAX_FAULTS);
    super('invalid_request', first.map(sentence).join(' '));
    this.faults = first;
  }

  /** The same faults, as seen from the object or list that holds the field. */
  under(...path: Path): InputError {
    return new InputError(
      this.faults.map((fault) => ({ ...fault, path: [...path, ...fault.path] })),
      this.source,
    );
  }
}

/** Runs `read` on a query, a path or a header, whose faults name a parameter and not a pointer. */
export function inParameters<T>(read: () => T, ...name: Path): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.under(...name).faults, 'parameter')
      : error;
  }
}

export function invalid(complaint: string, ...path: Path): InputError {
  return new InputError([{ path, complaint }]);
}

export function invalidParameter(name: string, complaint: string): InputError {
  return new InputError([{ path: [name], complaint }], 'parameter');
}

export function sentence({ path, complaint }: Fault): string {
  const field = path
    .map((step, depth) => {
      if (typeof step === 'number') return `[${step}]`;
      return depth === 0 ? shorten(step) : `.${shorten(step)}`;
    })
    .join('');
  return `${path.length === 0 ? 'The body' : field} ${complaint}.`;
}

/** An RFC 6901 JSON pointer. */
export function pointer(path: Path): string {
  return path
    .map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`)
    .join('');
}

/** Shows a wrong value in a message, briefly, however large it is. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(shorten(value));
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function shorten(text: string): string {
  if (text.length <= MAX_QUOTED_LENGTH) return text;
  // Half of a surrogate pair is not text, and strict JSON readers refuse it.
  return `${text.slice(0, MAX_QUOTED_LENGTH).replace(/[\ud800-\udbff]$/, '')}…`;
}
