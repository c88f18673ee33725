import { JavaRandom } from '../../../core/java-random';
import { type Cents, DOLLAR } from '../../../core/money';
import { dollars, readWager } from '../../../games/slots/console/dialogue';
import { LOSS_LIMIT, MAX_WAGER, PAYS, spin } from '../../../games/slots/rules/machine';
import { shorten } from '../../../platform/printable';
import type { Run } from '../../running/run-program';
import type { Scenario } from '../../exam/scenarios';
import { AMOUNT, amountIn, type Line, type LineKind, readLines, reelsIn } from './lines';
import { matchesOf, patternOf } from './pulls';
import type { RuleName } from './rules';

const AFTER_PROMPT = ' \n';

export interface Ruling {
  /** Each rule that the run put to the test: `null` if it was kept, or what was wrong. */
  readonly rules: ReadonlyMap<RuleName, string | null>;
  /** Whether the program could be followed to its goodbye. */
  readonly isWhole: boolean;
}

/**
 * Follows a run as a human marker would. A line is judged by what the program itself showed before
 * it, so wrong reels cost nothing in payouts, and nothing is judged after the game takes a wrong turn.
 */
export function judge(scenario: Scenario, run: Run): Ruling {
  const marker = new Marker(scenario, run);
  const isWhole = marker.follow();
  return { rules: marker.rules, isWhole };
}

class Marker {
  readonly rules = new Map<RuleName, string | null>();
  private readonly typed: string[];
  private readonly lines: Line[];
  private readonly lastGap: string;
  private readonly random: JavaRandom;
  /** What must come before the next line, or `null` after a line was missing or stray. */
  private gap: string | null = '';
  private wagered: Cents = 0;
  /** By the pay table, and by the payouts that the program announced. Either is accepted. */
  private nets: [Cents, Cents] = [0, 0];

  constructor(
    { seed, input }: Scenario,
    private readonly run: Run,
  ) {
    this.typed = input.split(/\r\n|\r|\n/);
    if (this.typed.at(-1) === '') this.typed.pop();
    ({ lines: this.lines, lastGap: this.lastGap } = readLines(
      run.output,
      100 + 20 * this.typed.length,
    ));
    this.random = JavaRandom.fromSeed(seed);
  }

  follow(): boolean {
    if (!this.rule('starts', this.next() !== undefined && this.hasPrompted())) return false;
    this.line('welcome', 'welcome', 'Welcome to JMU Slots', '\n\n');
    for (;;) {
      const wager = this.askWager();
      if (wager === null) return false;
      this.pull(wager);
      const goesOn = this.askAgain();
      if (goesOn === null) return false;
      if (!goesOn) return this.goodbye();
    }
  }

  /** A program that dies before its first prompt has not started, whatever it printed. */
  private hasPrompted(): boolean {
    return this.lines.some(({ kind }) => kind !== 'welcome' && kind !== 'unknown');
  }

  private askWager(): Cents | null {
    for (;;) {
      this.line('wager', 'wagerPrompt', 'Wager:', AFTER_PROMPT);
      const typed = this.typed.shift();
      if (typed === undefined) return null;
      const wager = readWager(typed.trim());
      const rule = wagerRule(typed, wager);
      const what = `The wager was ${quoted(typed)}.`;
      if (wager !== null)
        return this.rule(rule, this.nextIs('reels', 'result'), what) ? wager : null;
      if (!this.rule(rule, this.nextIs('refusal', 'wager'), what)) return null;
      const refusal = `You entered ${typed.trim()}. Enter a positive number less than 50.00.`;
      this.line('refusal', 'refusalLine', refusal, '\n');
      while (this.nextIs('refusal')) this.lines.shift();
    }
  }

  private pull(wager: Cents): void {
    const right = spin(this.random).join('\t');
    const drawn = reelsIn(right) ?? [];
    const line = this.take('reels', 'reelsLine', right, '\n\n');
    const shown = reelsIn(line ?? '') ?? drawn;
    const isDrawn = shown.join() === drawn.join();
    if (line !== null) {
      this.rule(this.wagered ? 'laterPulls' : 'firstPull', isDrawn, differs(right, line));
      this.wording('reelsLine', isDrawn ? right : line, line);
    }

    const pattern = patternOf(shown);
    const payout = wager * PAYS[matchesOf(pattern)];
    const announce = (amount: Cents) => (amount ? `You won ${dollars(amount)}!` : 'You lose.');
    const result = this.take('result', 'resultLine', announce(payout), '\n');
    const paid = result === null ? payout : /los[et]/i.test(result) ? 0 : amountIn(result);
    if (result !== null) {
      const what = `The wager was ${dollars(wager)}, on ${shorten(line ?? right).replace(/\s+/g, ' ')}.`;
      this.rule(pattern, paid === payout, `${what} ${differs(announce(payout), result)}`);
      this.wordingWithAmount('resultLine', announce(paid), result);
    }
    this.wagered += wager;
    this.nets = [this.nets[0] + payout - wager, this.nets[1] + paid - wager];
  }

  /** Whether the game goes on, or `null` if it took a wrong turn. */
  private askAgain(): boolean | null {
    const [net, announced] = this.nets;
    const what = `The net was ${net < 0 ? '-' : ''}${dollars(Math.abs(net))}.`;
    const hasStopped = this.isAtGoodbye();
    const isOut = net < -LOSS_LIMIT;
    // After a wrong payout, the limit cannot be judged.
    if (net === announced || this.next() === undefined) {
      const isAsking = !hasStopped && this.next() !== undefined;
      if (!this.rule(this.limitRule(net), isOut ? hasStopped : isAsking, what)) return null;
    }
    if (hasStopped) {
      this.gap &&= '\n\n';
      return false;
    }

    this.line('again', 'againPrompt', 'Go again?', AFTER_PROMPT);
    const typed = this.typed.shift();
    if (typed === undefined) return null;
    const isYes = /^y(?:es)?$/i.test(typed.trim());
    const isNo = /^no?$/i.test(typed.trim());
    const rule = typed === 'y' ? 'y' : isYes ? 'yes' : isNo ? 'no' : 'other';
    const hasEnded = this.isAtGoodbye() || (this.next() === undefined && !this.run.mishap);
    const isKept = isYes ? !hasEnded && this.next() !== undefined : hasEnded;
    return this.rule(rule, isKept, `The answer was ${quoted(typed)}.`) ? isYes : null;
  }

  private limitRule(net: Cents): RuleName {
    if (net < -LOSS_LIMIT) return 'below';
    if (net === -LOSS_LIMIT) return 'exactly';
    return this.wagered > LOSS_LIMIT ? 'countsWins' : 'asks';
  }

  private goodbye(): boolean {
    const farewell = (net: Cents) =>
      `Goodbye. You ${net ? `${net > 0 ? 'won' : 'lost'} ${dollars(Math.abs(net))}` : 'broke even'}.`;
    const [net] = this.nets;
    const first = this.take(this.next() ?? 'goodbye', 'goodbyeLine', farewell(net), '\n');
    if (first === null) return false;
    const more = this.lines.filter(({ kind }) => kind !== 'unknown').map(({ text }) => text);
    const text = [first, ...more].join('\n');
    const said = (/los[et]/i.test(text) ? -1 : 1) * amountIn(text);
    const isKept = this.nets.includes(said) && (said !== 0 || !AMOUNT.test(text));
    this.rule(net > 0 ? 'won' : net < 0 ? 'lost' : 'even', isKept, differs(farewell(net), text));
    if (isKept) this.wordingWithAmount('goodbyeLine', farewell(said), text);

    const stray = this.lines.find(({ kind }) => kind === 'unknown');
    this.rule('nothingElse', !stray, `It printed ${quoted(stray?.text ?? '')}.`);
    if (this.lines.length === 0) this.checkGap(this.lastGap, 'the end');
    this.rule('ends', !this.run.mishap);
    return true;
  }

  /** The kind of the next line that is recognised. */
  private next(): LineKind | undefined {
    return this.lines.find(({ kind }) => kind !== 'unknown')?.kind;
  }

  private nextIs(...kinds: LineKind[]): boolean {
    return kinds.some((kind) => kind === this.next());
  }

  /** After a round, a line about winning or losing can only be the total. */
  private isAtGoodbye(): boolean {
    return this.nextIs('goodbye', 'result');
  }

  private line(kind: LineKind, rule: RuleName, right: string, gapAfter: string): void {
    const text = this.take(kind, rule, right, gapAfter);
    if (text !== null) this.wording(rule, right, text);
  }

  /** The next line of a kind, past any stray ones. Failing that, an unknown line is taken for it. */
  private take(kind: LineKind, rule: RuleName, right: string, gapAfter: string): string | null {
    while (this.nextIs(kind) && this.lines[0]?.kind === 'unknown') {
      this.rule('nothingElse', false, `It printed ${quoted(this.lines.shift()?.text ?? '')}.`);
      this.gap = null;
    }
    const [line] = this.lines;
    if (line?.kind !== kind && line?.kind !== 'unknown') {
      // What a crash kept it from printing is charged to the rule on which it crashed.
      if (line ?? !this.run.mishap) this.rule(rule, false, `${quoted(right)} is missing.`);
      this.gap = null;
      return null;
    }
    this.lines.shift();
    this.checkGap(line.gap, quoted(line.text));
    this.gap = gapAfter;
    return line.text;
  }

  private checkGap(actual: string, before: string): void {
    if (this.gap === null) return;
    const newlines = (gap: string) => gap.split('\n').length;
    const what = `Before ${before}: ${differs(this.gap, actual)}`;
    if (this.rule('blankLines', newlines(actual) === newlines(this.gap), what)) {
      this.rule('spacing', actual === this.gap, what);
    }
  }

  private wording(rule: RuleName, right: string, text: string, what = differs(right, text)): void {
    const squeezed = (line: string) => line.replace(/\s/g, '').toLowerCase();
    if (this.rule(rule, squeezed(text) === squeezed(right), what)) {
      this.rule('spacing', text === right, what);
    }
  }

  private wordingWithAmount(rule: RuleName, right: string, text: string): void {
    const what = differs(right, text);
    this.wording(rule, right.replace(AMOUNT, '#'), text.replace(AMOUNT, '#'), what);
    const [ours, theirs] = [AMOUNT.exec(right)?.[0], AMOUNT.exec(text)?.[0]];
    if (ours) this.rule(ours.includes(',') ? 'thousands' : 'amounts', ours === theirs, what);
  }

  /** Notes that a rule was tested. The first time that it is broken stands. */
  private rule(name: RuleName, isKept: boolean, what = ''): boolean {
    this.rules.set(name, this.rules.get(name) ?? (isKept ? null : what));
    return isKept;
  }
}

function wagerRule(typed: string, wager: Cents | null): RuleName {
  if (wager === null) {
    const number = typed.trim() === '' ? NaN : Number(typed);
    if (number <= 0) return number === 0 ? 'zero' : 'negative';
    return number * DOLLAR > MAX_WAGER ? 'over' : 'text';
  }
  if (typed !== typed.trim()) return 'padded';
  return wager === MAX_WAGER ? 'fifty' : typed.includes('.') ? 'cents' : 'whole';
}

function differs(right: string, text: string): string {
  return `Expected ${quoted(right)}, but got ${quoted(text)}.`;
}

function quoted(text: string): string {
  return JSON.stringify(shorten(text));
}
