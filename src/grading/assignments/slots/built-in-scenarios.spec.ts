import { runInNewContext } from 'node:vm';
import { RIGHT_PROGRAM } from '../../../../test/support/commands';
import { consoleOutput } from '../../../games/slots/console/transcript';
import { BUILT_IN_SCENARIOS } from './built-in-scenarios';

/** The scenarios that a program fails. It runs here, which spares a process for each of them. */
function failedBy(source) {
  return BUILT_IN_SCENARIOS.filter(({ seed, input }) => {
    let output = '';
    const process = {
      argv: [seed],
      stdout: { write: (text) => (output += text) },
      getBuiltinModule: () => ({ readFileSync: () => input }),
    };
    try {
      runInNewContext(source, { process });
    } catch {
      return true; // It read past the end of its input.
    }
    return output !== consoleOutput(seed, input);
  }).map(({ name }) => name);
}

// The mistake, the right code, the wrong code, and the scenario that is there to catch it.
// prettier-ignore
const MISTAKES = [
  ['prints spaces for tabs', '${a}\\t${b}\\t', '${a} ${b} ', 'loss'],
  ['draws from right to left', 'const [a, b, c]', 'const [c, b, a]', 'loss'],
  ['misses a left pair', 'a === b || ', '', 'pair-left-middle'],
  ['misses a right pair', '|| b === c ', '', 'pair-middle-right'],
  ['misses an outer pair', '|| a === c ', '', 'pair-left-right'],
  ['pays three times for three alike', '5 * wager', '3 * wager', 'three-alike'],
  ['drops the sign of the seed', 'argv.at(-1)', 'argv.at(-1).replace("-", "")', 'negative-seed'],
  ['reads whole dollars', 'Number(typed)', 'parseInt(typed)', 'wager-with-cents'],
  ['insists on two decimals', 'Number(typed)', '/\\.\\d$/.test(typed) ? NaN : Number(typed)', 'wager-with-one-decimal'],
  ['takes a dollar sign', 'Number(typed)', 'Number(typed.replace("$", ""))', 'wager-with-dollar-sign'],
  ['takes a wager of 0', 'wager > 0 &&', 'wager >= 0 &&', 'wager-zero'],
  ['takes a negative wager', 'wager > 0 &&', 'wager !== 0 &&', 'wager-negative'],
  ['refuses a wager of 50', 'wager <= 50', 'wager < 50', 'wager-fifty'],
  ['takes a wager under 51', 'wager <= 50', 'wager < 51', 'wager-over-fifty'],
  ['takes what is no number', 'wager > 0 && wager <= 50', '!(wager <= 0 || wager > 50)', 'wager-not-a-number'],
  ['repeats the number, not the typing', '${typed}', '${wager || typed * 1}', 'wager-wrong-again'],
  ['draws for a refused wager', 'const typed', 'if (this.asked) spin(); this.asked = true; const typed', 'wager-zero'],
  ['minds letter case', '.toLowerCase()', '', 'yes-in-every-form'],
  ['knows only y', " && answer !== 'yes'", '', 'yes-in-every-form'],
  ['stops only at n', "answer !== 'y' && answer !== 'yes'", "answer === 'n'", 'no-as-word'],
  ['reads only the first letter', "answer !== 'y' && answer !== 'yes'", "answer[0] !== 'y'", 'no-as-anything-else'],
  ['does not trim', '.trim()', '', 'spaces-around-input'],
  ['stops at exactly -50', 'net < -50', 'net <= -50', 'loss-limit-reached'],
  ['has no loss limit', 'net < -50', 'false', 'loss-limit-passed'],
  ['limits losses, not the net', 'net < -50', '(this.lost = (this.lost ?? 0) + (payout ? 0 : wager)) > 50', 'loss-limit-counts-wins'],
  ['keeps the stake of a win', 'payout - wager', 'payout || -wager', 'goodbye-won'],
  ['prints a negative loss', 'Math.abs(net)', 'net', 'goodbye-lost'],
  ['never breaks even', 'net === 0', 'false', 'goodbye-broke-even'],
  ['does not group thousands', "'$1,$2'", "'$1$2'", 'goodbye-over-a-thousand'],
];

describe('the built-in scenarios', () => {
  it('pass a right program', () => {
    expect(failedBy(RIGHT_PROGRAM)).toEqual([]);
  });

  it.each(MISTAKES)('fail a program that %s', (_mistake, right, wrong, scenario) => {
    expect(failedBy(RIGHT_PROGRAM.replace(right, () => wrong))).toContain(scenario);
  });

  it('keep to what the assignment settles', () => {
    for (const { seed, input } of BUILT_IN_SCENARIOS) {
      const lines = input.slice(0, -1).split('\n');
      expect(lines.filter((line) => line.trim() === '' || (line * 4) % 1)).toEqual([]);
      // More input would be read only by a game that had run out of it.
      expect(consoleOutput(seed, `${input}y\n1\n`)).toBe(consoleOutput(seed, input));
    }
  });
});
