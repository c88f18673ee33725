import type { CompareMode } from '../../../games/slots/console/compare';
import { CATEGORIES, type Category } from '../../../games/poker/engine/hand-rank';
import type { Check } from '../../checks/checklist';

const MAX_LINE_LENGTH = 1000;
const ARROW = '=>';

/** The ways in which people write each category. "straight flush" is read as two, see `namesKey`. */
const SPELLINGS: [Category, string][] = [
  ['high_card', 'high[ _-]?card'],
  ['two_pair', '(?:two|2)[ _-]?pairs?'],
  ['pair', '(?:one[ _-]?)?pair'],
  ['three_of_a_kind', '(?:three|3)[ _-]?of[ _-]?(?:a[ _-]?)?kind|trips'],
  ['four_of_a_kind', '(?:four|4)[ _-]?of[ _-]?(?:a[ _-]?)?kind|quads'],
  ['full_house', 'full[ _-]?house'],
  ['straight_flush', 'straight[_-]?flush|royal[ _-]?flush'],
  ['straight', 'straight'],
  ['flush', 'flush'],
];

/** Repairs that give one answer a line: for winners printed first, and for misplaced line breaks. */
const REARRANGEMENTS = [
  (output: string) => output.replace(/^([\d ,[\]]{1,40})([=-]>|:)(.*)$/gm, '$3 $2 $1'),
  (output: string) => output.replace(/\s+/g, ' ').replace(/(\d[^\w]{0,9})(?=[a-z])/gi, '$1\n'),
];

const form = (id: string, weight: number, name: string) => ({
  id,
  criterion: 'form',
  weight,
  name,
});

export const FORM_CHECKS: readonly Check[] = [
  form('nothingElse', 2, 'Prints its answers, one a line, and nothing else'),
  form('names', 1, 'Spells the categories as the handout does'),
  form('arrow', 2, 'Puts => before the winners'),
  form('fromZero', 2, 'Counts the hands from 0'),
  form('spaces', 1, 'Puts only spaces between the words, with the winners in rising order'),
  form('ends', 1, 'Ends with exit status 0 when its input ends'),
];

/** One showdown's answer, parsed from a line of output. */
export interface Answer {
  readonly text: string;
  readonly names: readonly Category[];
  readonly winners: readonly number[];
  /** By the id of a formatting check: whether this line passes it. */
  readonly form: Readonly<Record<string, boolean>>;
}

/** Equal for two lists of categories, even if a program writes `straight flush` with a space. */
export function namesKey(names: readonly Category[]): string {
  return names.join(' ').replaceAll('straight_flush', 'straight flush');
}

/** Parses one program's answers despite formatting mistakes, learning its spellings as it goes. */
export class AnswerReader {
  private readonly spellings = [...SPELLINGS];
  private firstIndex: number | undefined;

  constructor(private readonly compare: CompareMode) {}

  /** `isPlain` if each line is one answer. `about` is the criterion that the run was for. */
  read(output: string, about: string): { answers: Answer[]; isPlain: boolean } {
    const lines = linesOf(output);
    this.learnSpelling(lines, about);
    const asItIs = this.answerLines(lines);
    const others =
      asItIs.length > 1
        ? []
        : REARRANGEMENTS.map((change) => this.answerLines(linesOf(change(output))));
    const texts = others.find(({ length }) => length > 1) ?? asItIs;
    const numbers = texts.flatMap(({ text, found }) => numbersIn(tailOf(text, found)));
    // The first showdowns have two hands, so a 2 and never a 0 means that they are counted from 1.
    if (texts.length > 1) this.firstIndex ??= Number(!numbers.includes(0) && numbers.includes(2));
    const answers = texts.map(({ text, found }) => this.answerOf(text, found));
    return { answers, isPlain: texts === asItIs && lines.length === answers.length };
  }

  /** The lines with two categories or more, and then a number. */
  private answerLines(lines: readonly string[]) {
    const pattern = new RegExp(this.spellings.map(([, one]) => `\\b(${one})\\b`).join('|'), 'gi');
    const all = lines
      .map((text) => ({ text, found: [...text.matchAll(pattern)] }))
      .filter(({ text, found }) => found.length > 1 && /\d/.test(tailOf(text, found)));
    // If some lines have the arrow, those without it are debugging output.
    const withArrow = all.filter(({ text }) => text.includes(ARROW));
    return withArrow.length > 1 ? withArrow : all;
  }

  private answerOf(text: string, found: readonly RegExpExecArray[]): Answer {
    const categoryOf = (match: RegExpExecArray) =>
      this.spellings[match.indexOf(match[0], 1) - 1]?.[0] ?? 'high_card';
    const names = found.map(categoryOf);
    const written = found.map(([name]) => (this.compare === 'lenient' ? name.toLowerCase() : name));
    const start = found[0]?.index ?? 0;
    const tail = tailOf(text, found);
    const [, sign = '', list = '', rest = ''] = /^(\D*?)([[({]?\d[\d\W]*)(.*)$/s.exec(tail) ?? [];
    const winners = numbersIn(list).toSorted((a, b) => a - b);
    const words = (part: string) => part.trim().split(/\s+/).join(' ');
    const spaced = [
      ...found.map(([name]) => name),
      sign.replace(/^[\]')]+/, '').trim(),
      ...winners,
    ];
    return {
      text,
      names,
      winners: winners.map((winner) => winner - (this.firstIndex ?? 0)),
      form: {
        nothingElse: /^[[(']*$/.test(text.slice(0, start)) && rest === '',
        names: written.join() === names.join(),
        arrow: sign.includes(ARROW) && !/[\w=>]/.test(sign.replace(ARROW, '')),
        fromZero: !this.firstIndex,
        spaces: words(text.slice(start, text.length - rest.length)) === words(spaced.join(' ')),
      },
    };
  }

  /** A category's run has only that category, so an unknown word repeated in a line must be its name. */
  private learnSpelling(lines: readonly string[], about: string): void {
    const category = CATEGORIES.find((one) => one === about);
    const isKnown = (text: string) =>
      this.spellings.some(([, one]) => new RegExp(`\\b(?:${one})\\b`, 'i').test(text));
    const line = lines.find((one) => /[=-]>.*\d/.test(one)) ?? '';
    const word = /\b([a-z][\w -]{1,20})\b\W+\1\b/i.exec(line)?.[1];
    if (category && word && !isKnown(word)) this.spellings.unshift([category, word]);
  }
}

/** What follows the last category. */
function tailOf(text: string, found: readonly RegExpExecArray[]): string {
  const last = found.at(-1);
  return text.slice(last ? last.index + last[0].length : 0);
}

function linesOf(output: string): string[] {
  return output
    .split('\n')
    .map((line) => line.slice(0, MAX_LINE_LENGTH).trim())
    .filter(Boolean);
}

/** No showdown has ten hands, so `01` is two winners. */
function numbersIn(text: string): number[] {
  return (text.match(/\d/g) ?? []).map(Number);
}
