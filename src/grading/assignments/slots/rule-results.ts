import type { Cents } from '../../../core/money';
import { dollars } from '../../../games/slots/console/dialogue';
import { shorten } from '../../../platform/printable';
import type { RuleId } from './rules';
import { AMOUNT, withoutCommas } from './values';

const GROUPED = /\d+(?:,\d{3})+/;

export const WELCOME = 'Welcome to JMU Slots';

export function resultLine(payout: Cents): string {
  return payout ? `You won ${dollars(payout)}!` : 'You lose.';
}

export function goodbyeLine(net: Cents): string {
  if (net === 0) return 'Goodbye. You broke even.';
  return `Goodbye. You ${net > 0 ? 'won' : 'lost'} ${dollars(Math.abs(net))}.`;
}

/** For each rule that was exercised: `null` if it passed, or a description of the failure. */
export class RuleResults extends Map<RuleId, string | null> {
  /** Keeps only a rule's first failure. */
  note(rule: RuleId, isKept: boolean, seen = ''): boolean {
    this.set(rule, this.get(rule) ?? (isKept ? null : seen));
    return isKept;
  }

  /** Judges the words under `rule`, and their spacing and capitals under a separate rule. */
  noteWording(rule: RuleId, right: string, text: string, seen = differs(right, text)): void {
    const squeezed = (line: string) => line.replace(/\s/g, '').toLowerCase();
    if (this.note(rule, squeezed(text) === squeezed(right), seen)) {
      this.note('spacing', text === right, seen);
    }
  }

  /** Also judges the amount's format separately. `right` has the amount that the program meant. */
  noteSentence(rule: RuleId, right: string, text: string): void {
    const seen = differs(right, text);
    this.noteWording(rule, right.replace(AMOUNT, '#'), text.replace(AMOUNT, '#'), seen);
    this.noteAmount(right, text);
  }

  /** Thousands separators are judged separately from the dollar sign and the cents. */
  noteAmount(right: string, text: string): void {
    const [ours, theirs = ''] = [AMOUNT.exec(right)?.[0], AMOUNT.exec(text)?.[0]];
    if (!ours) return;
    const seen = differs(right, text);
    this.note('amounts', withoutCommas(ours) === withoutCommas(theirs), seen);
    const isGrouped = GROUPED.exec(ours)?.[0] === GROUPED.exec(theirs)?.[0];
    if (GROUPED.test(ours) || !isGrouped) this.note('thousands', isGrouped, seen);
  }
}

export function differs(right: string, text: string): string {
  return `Expected ${quoted(right)}, but got ${quoted(text)}.`;
}

export function quoted(text: string): string {
  return JSON.stringify(shorten(text));
}
