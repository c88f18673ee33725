/** Controls, marks that reorder or hide text, spaces that are not the plain one, and non-characters. */
const UNSEEN = /(?! )[\p{C}\p{Z}]/u;
/** Persian and Indic words are spelt with U+200C and U+200D. After a Latin letter they only hide. */
const IN_WORD = /(?<=[^\P{L}\p{Script=Latin}]\p{M}*)[\u200c\u200d]/u;
const IN_EMOJI =
  /(?<=\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})/u;
const ESCAPED = new RegExp(`(?=${UNSEEN.source})(?!${IN_WORD.source}|${IN_EMOJI.source})[^]`, 'gu');
const MAX_SHOWN_LENGTH = 200;

/** Other people's text, fit for a terminal or for XML: it can move no cursor and hide nothing. */
export function printable(text: string): string {
  return text.replace(ESCAPED, (char) => `\\u{${Number(char.codePointAt(0)).toString(16)}}`);
}

/** A line of output with its tabs as `→` and its trailing spaces as `·`. */
export function showSpacing(line: string): string {
  const shown = shorten(line)
    .replaceAll('\t', '→')
    .replace(/ +$/, (spaces) => '·'.repeat(spaces.length));
  return printable(shown);
}

export function shorten(line: string): string {
  return line.length > MAX_SHOWN_LENGTH ? `${line.slice(0, MAX_SHOWN_LENGTH)}…` : line;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
