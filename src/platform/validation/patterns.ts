import { type Cents, DOLLAR } from '../../core/money';
import { MAX_SEED, MIN_SEED } from '../../core/seed';

// The contract's patterns take exactly the texts that the parsers do. They have no lookaheads or
// flags, which many tools cannot read.

/** Spaces around a value do not matter. */
export const wholeText = (...choices: string[]): string => `^\\s*(?:${choices.join('|')})\\s*$`;

export function inAnyCase(names: readonly string[]): string {
  const eitherCase = (letter: string) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`;
  return wholeText(...names.map((name) => name.replace(/[a-z]/gi, eitherCase)));
}

/** The whole numbers from 1 to `max`: those with fewer digits, those with a lower digit in some place, and `max`. */
function upTo(max: bigint | number): string {
  const digits = String(max);
  const lower = Array.from(digits).flatMap((digit, place) => {
    const [least, left] = [place === 0 ? 1 : 0, digits.length - place - 1];
    const rest = left > 0 ? `\\d{${left}}` : '';
    return Number(digit) > least
      ? `${digits.slice(0, place)}[${least}-${Number(digit) - 1}]${rest}`
      : [];
  });
  const shorter = digits.length > 1 ? [`[1-9]\\d{0,${digits.length - 2}}`] : [];
  return `0*(?:${[...shorter, ...lower, digits].join('|')})`;
}

export const SEED_PATTERN = wholeText('[+-]?0+', `[+-]?${upTo(MAX_SEED)}`, `-0*${-MIN_SEED}`);

const NO_CENTS = '(?:\\.0*|,0{0,2})?';
const SOME_CENTS = '(?:\\.(?:0[1-9]|[1-9]\\d?)0*|,(?:0[1-9]|[1-9]\\d?))';

/** Amounts above zero. `max` is whole dollars, and at least two. */
export function moneyPattern(max: Cents, { withCents = true } = {}): string {
  const dollars = max / DOLLAR;
  const odd = withCents ? `|(?:0*|${upTo(dollars - 1)})${SOME_CENTS}` : '';
  return wholeText(`\\+?[$£]?(?:${upTo(dollars)}${NO_CENTS}${odd})`);
}
