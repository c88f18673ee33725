// Reads reels and amounts from a line, however they are written.
import type { Cents } from '../../../core/money';
import { SYMBOLS } from '../../../games/slots/rules/machine';

const SYMBOL = /cherr|orang|plum|bell|melon|bar/gi;
/** Matches an amount in any format: `$5.00`, `5.0`, `-$5`, `($5,00)`. */
export const AMOUNT = /[-(]?[$¤£€]?-?\d(?:[\d,.]*\d)?\)?/;

/** Removes thousands separators, but keeps a decimal comma. */
export const withoutCommas = (amount: string): string => amount.replace(/,(?=\d{3})/g, '');

/** Three reels, each by its right name even if it is misspelt. */
export function reelsIn(line: string): string[] | null {
  const symbols = line.match(SYMBOL);
  const words = symbols?.length === 3 ? symbols : line.trim().split('\t');
  const nameOf = (word: string) =>
    SYMBOLS.find((name) => name.toLowerCase().startsWith(word.toLowerCase())) ?? word;
  return words.length === 3 ? words.map(nameOf) : null;
}

/** The payout in a result line. An amount that is `right` rounded to fewer decimals counts as `right`. */
export function payoutIn(line: string, right?: Cents): Cents {
  return /los[et]/i.test(line) ? 0 : (amountIn(line, right) ?? 0);
}

/** The net in a goodbye line. "You won $0.00" gives `null`: breaking even has its own wording. */
export function netIn(line: string, right = 0): Cents | null {
  const amount = amountIn(line, Math.abs(right));
  if (amount === null) return 0;
  return amount === 0 ? null : /los[et]/i.test(line) ? -amount : amount;
}

/** The unsigned amount in a line. */
function amountIn(line: string, right?: Cents): Cents | null {
  const written = AMOUNT.exec(line)?.[0];
  if (written === undefined) return null;
  const digits = withoutCommas(written).replace(/[^\d,.]/g, '');
  const [whole, decimals = ''] = digits.split(/[.,]/);
  const amount = Math.round(100 * Number(`${String(whole)}.${decimals}`));
  const isRounded =
    right && decimals.length < 2 && 2 * Math.abs(amount - right) <= 10 ** (2 - decimals.length);
  return isRounded ? right : amount;
}
