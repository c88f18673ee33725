import { reelsIn } from './values';

const MAX_LINE_LENGTH = 1000;
/** Piped input is not echoed, so the output after a prompt may be on the prompt's line. */
const PROMPT =
  /^[^:?]*\b(?:wager|bet|again|another|continue)\b[^:?]*[:?](?:\s*[([].{0,12}[)\]]:?)?/i;
const RUNNING_TOTAL = /total|\bnet\b|so far|balance/i;

export type LineKind =
  'welcome' | 'wager' | 'refusal' | 'reels' | 'result' | 'again' | 'goodbye' | 'unknown';

/** The handout's exact wording. If a program prints it, the loose pattern for that kind is not used. */
const EXACT: [LineKind, RegExp][] = [
  ['welcome', /^welcome to jmu slots/i],
  ['wager', /^wager:$/i],
  ['refusal', /^you entered/i],
  ['result', /^you (?:w[oi]n \S+!|lose\.)$/i],
  ['again', /^go again\?$/i],
  ['goodbye', /^goodbye/i],
];

/** Loose on purpose: a line in the wrong words is still recognised, and costs only its wording. */
const LOOSE: [LineKind, RegExp][] = [
  ['welcome', /welcome/i],
  ['again', /(?:again|another|continue).*[:?)\]]$/i],
  ['wager', /\b(?:wager|bet)\b.*[:?>$]$/i],
  ['refusal', /entered|invalid|not valid|positive|less than|must be/i],
  ['goodbye', /bye|thank|broke even/i],
  ['result', /\b(?:w[oi]n|los[et])/i],
  ['again', /again/i],
  ['wager', /^\W*wager\W*$/i],
];

export interface Line {
  kind: LineKind;
  readonly isExact: boolean;
  readonly text: string;
  /** The whitespace between this line and the previous one. */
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
    const [exact, loose] = [EXACT, LOOSE].map(
      (kinds) => kinds.find(([, words]) => words.test(line))?.[0],
    );
    const kind = exact ?? (reelsIn(line) ? 'reels' : (loose ?? 'unknown'));
    lines.push({
      kind,
      isExact: exact !== undefined,
      text: line,
      gap: text.slice(end, found.index),
    });
    end = found.index + line.length;
  }
  for (const stray of straysAmong(lines)) stray.kind = 'unknown';
  return { lines, lastGap: text.slice(end) };
}

/** Extra lines, such as "Good luck, and win big!", that match a kind of line but are out of place. */
function straysAmong(lines: readonly Line[]): Line[] {
  const firstOf = (kind: LineKind) => lines.findIndex((line) => line.kind === kind);
  const hasExact = (kind: LineKind) => lines.some((line) => line.kind === kind && line.isExact);
  const exactKinds = new Set((['welcome', 'wager', 'again'] as const).filter(hasExact));
  const firstPrompt = lines.findIndex(
    ({ kind, isExact }) => kind === 'wager' && (isExact || !exactKinds.has(kind)),
  );
  const isBanner = (at: number) =>
    at < firstPrompt && (firstOf('again') < 0 || firstPrompt < firstOf('again'));
  const lastPlay = lines.findLastIndex(({ kind }) => ['reels', 'wager', 'again'].includes(kind));
  const goodbye = lines.findIndex(
    (line, at) =>
      at > lastPlay && line.kind === 'goodbye' && (line.isExact || !hasExact('goodbye')),
  );

  let previous: LineKind | undefined;
  return lines.filter((line, at) => {
    const { kind, isExact } = line;
    const isStray = (): boolean => {
      if (kind === 'welcome' || kind === 'wager' || kind === 'again')
        return !isExact && exactKinds.has(kind);
      if (isBanner(at)) return true;
      if (kind === 'refusal')
        return !isExact && firstPrompt >= 0 && previous !== 'wager' && previous !== kind;
      if (kind === 'goodbye') return at < lastPlay || at < goodbye;
      if (kind !== 'result' || firstOf('reels') < 0) return false;
      if (previous === 'reels') return line !== resultAmong(lines.slice(at));
      // The total may follow a goodbye, or stand in place of one.
      return goodbye < 0
        ? at < lines.length - 1
        : at < goodbye || /\d|even/.test(lines[goodbye]?.text ?? '');
    };
    if (isStray()) return true;
    if (kind !== 'unknown') previous = kind;
    return false;
  });
}

/** Of the lines about winning or losing that follow the reels, the one that announces the round. */
function resultAmong(lines: readonly Line[]): Line | undefined {
  const end = lines.findIndex(
    ({ kind }) => kind === 'reels' || kind === 'wager' || kind === 'goodbye',
  );
  const results = lines.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind === 'result');
  const plain = results.filter(({ text }) => !RUNNING_TOTAL.test(text));
  return (
    results.find(({ isExact }) => isExact) ??
    plain.find(({ text }) => /\d|los[et]/i.test(text)) ??
    plain[0] ??
    results[0]
  );
}
