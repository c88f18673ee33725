import { asInput, type Scenario } from '../../exam/scenarios';

const scenario = (name: string, seed: number, ...lines: string[]): Scenario => ({
  name,
  seed: String(seed),
  input: asInput(lines),
});

const pulls = (times: number, wager: string) => Array<string[]>(times).fill(['y', wager]).flat();

/**
 * Together these reach every rule, and nothing on which the assignment is silent: wagers are
 * multiples of 0.25, which a `double` holds exactly, no line is empty, and input never runs out.
 */
export const BUILT_IN_SCENARIOS: readonly Scenario[] = [
  scenario('loss', 42, '5', 'n'),
  scenario('pair-left-middle', 3, '5', 'n'),
  scenario('pair-middle-right', 9, '5', 'n'),
  scenario('pair-left-right', 10, '5', 'n'),
  scenario('three-alike', 8, '5', 'n'),
  scenario('negative-seed', -1, '5', 'n'),

  scenario('wager-with-cents', 3, '2.75', 'n'),
  scenario('wager-with-one-decimal', 3, '1.5', 'n'),
  scenario('wager-zero', 42, '0', '5', 'n'),
  scenario('wager-negative', 42, '-5', '5', 'n'),
  scenario('wager-fifty', 3, '50', 'n'),
  scenario('wager-over-fifty', 42, '50.25', '5', 'n'),
  scenario('wager-not-a-number', 42, 'abc', '5', 'n'),
  scenario('wager-with-dollar-sign', 42, '$5', '5', 'n'),
  scenario('wager-wrong-again', 4, '5', 'y', 'five', '51', '0.00', '10', 'n'),

  scenario(
    'yes-in-every-form',
    7,
    '1',
    'y',
    '2',
    'Y',
    '3',
    'yes',
    '4',
    'YES',
    '5',
    'Yes',
    '6',
    'n',
  ),
  scenario('no-as-capital-n', 5, '5', 'N'),
  scenario('no-as-word', 5, '5', 'no'),
  scenario('no-as-capital-word', 5, '5', 'NO'),
  // The lines after a right program has ended let a wrong one show its mistake and not just crash.
  scenario('no-as-anything-else', 5, '5', 'yeah', '5', 'n'),
  scenario('spaces-around-input', 4, ' 5 ', ' y ', '10', 'n'),

  scenario('loss-limit-reached', 1, '25', 'y', '25', 'y', '10', 'n'),
  scenario('loss-limit-passed', 1, '50', 'y', '0.25', 'n'),
  scenario('loss-limit-counts-wins', 9, '40', ...pulls(3, '25'), 'n'),

  scenario('goodbye-won', 0, '5', 'y', '5', 'n'),
  scenario('goodbye-lost', 4, '7.50', 'y', '1.25', 'n'),
  scenario('goodbye-broke-even', 4, '5', 'y', '5', 'n'),
  scenario('goodbye-over-a-thousand', 94833, '50', ...pulls(8, '50'), 'n'),
];
