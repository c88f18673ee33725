import { invalid } from '../core/input-error';
import { checked, expected, firstRepeat, listOf, objectOf, type Parser } from '../core/parsers';
import { type Seed, seed } from '../core/seed';

const MAX_SCENARIOS = 1000;
const MAX_INPUT_LINES = 100_000;

/** One run of a program. The right output follows from the rules, so it is never written down. */
export interface Scenario {
  readonly name: string;
  readonly seed: Seed;
  /** Standard input, whole. */
  readonly input: string;
}

const name: Parser<string> = (value) => {
  if (typeof value !== 'string' || value.trim() === '') throw expected('a name', value);
  return value;
};

const line: Parser<string> = (value) => {
  // A number would lose its spelling: 5.00 and 5 are different things to type.
  if (typeof value !== 'string') throw expected('a line in quotes, such as "5.00"', value);
  return value;
};

const input: Parser<string> = (value) => {
  if (typeof value === 'string') return value;
  if (!Array.isArray(value)) throw expected('a string, or a list of lines', value);
  return asInput(listOf(line, 0, MAX_INPUT_LINES, 'lines')(value));
};

/** The contents of a `--scenarios` file. */
export const scenarioList: Parser<Scenario[]> = checked(
  listOf(objectOf<Scenario>({ name, seed, input }), 1, MAX_SCENARIOS, 'scenarios'),
  (scenarios) => {
    const repeat = firstRepeat(scenarios.map((scenario) => scenario.name));
    if (repeat >= 0) throw invalid('is taken: give each scenario its own name', repeat, 'name');
  },
);

export function asInput(lines: readonly string[]): string {
  return lines.map((typed) => `${typed}\n`).join('');
}

/** A file that `scenarioList` reads back, with one scenario in each line. */
export function formatScenarios(scenarios: readonly Scenario[]): string {
  return `[\n${scenarios.map((scenario) => `  ${JSON.stringify(scenario)}`).join(',\n')}\n]`;
}
