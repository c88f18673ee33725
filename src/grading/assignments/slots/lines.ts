import type { Cents } from '../../../core/money';

const MAX_LINE_LENGTH = 1000;
const SYMBOL = /cherr|orang|plum|bell|melon|bar/gi;
/** However it is written: `$5.00`, `5.0`, `-$5`, `($5,00)`. */
export const AMOUNT = /[-(]?[$¤£€]?-?\d(?:[\d,.]*\d)?\)?/;
/** In a pipe nobody's Enter is echoed, so what follows a prompt may be on its line. */
const PROMPT = /^[^:?]*(?:wager|bet|again|another|continue)[^:?]*[:?](?:\s*[([].{0,12}[)\]]:?)?/i;

export type LineKind =
  'welcome' | 'wager' | 'refusal' | 'reels' | 'result' | 'again' | 'goodbye' | 'unknown';

/** Loose on purpose: a line in the wrong words is still recognised, and costs only its wording. */
const KINDS: [LineKind, RegExp][] = [
  ['welcome', /welcome/i],
  ['again', /(?:again|another|continue).*[:?)\]]$/i],
  ['wager', /(?:wager|bet).*[:?>]$/i],
  ['refusal', /entered|invalid|not valid|positive|less than|must be/i],
  ['goodbye', /bye|thank|broke even/i],
  ['result', /\b(?:w[oi]n|los[et])/i],
  ['again', /again/i],
  ['wager', /^\W*wager\W*$/i],
];

export interface Line {
  readonly kind: LineKind;
  readonly text: string;
  /** The white space between it and the line before. */
  readonly gap: string;
}

/** What a program printed, line by line, and the white space after the last. */
export function readLines(output: string, limit: number): { lines: Line[]; lastGap: string } {
  const text = output.replaceAll('\r\n', '\n');
  const start = /\S/g;
  const lines: Line[] = [];
  let end = 0;
  for (let found; lines.length < limit && (found = start.exec(text)); start.lastIndex = end) {
    const [rest = ''] = text.slice(found.index, found.index + MAX_LINE_LENGTH).split('\n', 1);
    const line = PROMPT.exec(rest)?.[0] ?? rest.trimEnd();
    lines.push({ kind: kindOf(line), text: line, gap: text.slice(end, found.index) });
    end = found.index + line.length;
  }
  return { lines, lastGap: text.slice(end) };
}

function kindOf(line: string): LineKind {
  if (reelsIn(line)) return 'reels';
  return KINDS.find(([, pattern]) => pattern.test(line))?.[0] ?? 'unknown';
}

/** Three reels, each cut to what tells it from the others. */
export function reelsIn(line: string): string[] | null {
  const symbols = line.match(SYMBOL);
  const words = symbols?.length === 3 ? symbols : line.trim().split('\t');
  return words.length === 3 ? words.map((word) => word.toLowerCase()) : null;
}

/** The amount in a line, without its sign. A line with none has 0. */
export function amountIn(line: string): Cents {
  const digits = (AMOUNT.exec(line)?.[0] ?? '').replace(/[^\d,.]|,(?=\d{3})/g, '');
  return Math.round(Number(digits.replace(',', '.')) * 100);
}
