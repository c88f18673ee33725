export const COMPARE_MODES = ['exact', 'lenient'] as const;
export type CompareMode = (typeof COMPARE_MODES)[number];

export interface LineVerdict {
  readonly matches: boolean;
  /** Counted from 1, in the program's output. */
  readonly line: number | null;
  /** `null` where the right output has already ended. */
  readonly expected: string | null;
  /** `null` where the program's output has already ended. */
  readonly actual: string | null;
}

interface Piece {
  readonly line: number;
  readonly text: string;
  /** The normalised text that is compared. */
  readonly key: string;
}

/** Finds the first line at which a program's output differs from the expected output. */
export function compareOutput(expected: string, actual: string, mode: CompareMode): LineVerdict {
  const read = mode === 'exact' ? exactPieces : lenientPieces;
  const [ours, theirs] = [read(expected), read(actual)];
  let lastLine = 0;
  for (;;) {
    const [our, their] = [ours.next().value, theirs.next().value];
    if (!our && !their) return { matches: true, line: null, expected: null, actual: null };
    if (!their || their.key !== our?.key) {
      const line = their?.line ?? lastLine + 1;
      return { matches: false, line, expected: our?.text ?? null, actual: their?.text ?? null };
    }
    lastLine = their.line;
  }
}

/** Lazy, because a short input can ask for a very long output. A last newline starts an empty line. */
function* exactPieces(output: string): Generator<Piece, undefined> {
  let start = 0;
  for (let line = 1; start <= output.length; line++) {
    const newline = output.indexOf('\n', start);
    const end = newline < 0 ? output.length : newline;
    const text = output.slice(start, output[newline - 1] === '\r' ? end - 1 : end);
    yield { line, text, key: text };
    start = end + 1;
  }
}

/**
 * A prompt ends a piece as a newline does. Piped input is not echoed, so a program that
 * leaves out the blank line after a prompt carries on in the same line.
 */
function* lenientPieces(output: string): Generator<Piece, undefined> {
  for (const { line, text } of exactPieces(output)) {
    const squeezed = text.replace(/\s+/g, '').toUpperCase();
    for (const key of squeezed.match(/[^:?]+[:?]?|[:?]/g) ?? []) yield { line, text, key };
  }
}
