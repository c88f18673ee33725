import { Matches } from 'class-validator';
import { invalid } from '../../../core/input-error';
import { type Seed, seed } from '../../../core/seed';
import { expected, firstRepeat, listOf, type Parser } from '../../../core/values';
import { IsParsed } from '../../../platform/validation/is-parsed';
import { readDto } from '../../../platform/validation/read-dto';
import { asInput, type Scenario } from '../../checks/scenario';

const MAX_SCENARIOS = 1000;
const MAX_INPUT_LINES = 100_000;

const line: Parser<string> = (value) => {
  // A number would lose its spelling: 5.00 and 5 are different things to type.
  if (typeof value !== 'string') throw expected('a line in quotes, such as "5.00"', value);
  return value;
};

const input: Parser<string> = (value) => {
  if (typeof value === 'string') return value;
  if (!Array.isArray(value)) throw expected('a string, or a list of lines', value);
  return asInput(listOf(line, 'lines', 0, MAX_INPUT_LINES)(value));
};

class ScenarioDto implements Scenario {
  @Matches(/\S/, { message: 'must be a name' })
  name!: string;

  @IsParsed(seed)
  seed!: Seed;

  @IsParsed(input)
  input!: string;
}

/** The contents of a `--scenarios` file. */
export const scenarioList: Parser<Scenario[]> = (value) => {
  const scenario = (item: unknown) => readDto(ScenarioDto, item, Infinity);
  const scenarios = listOf(scenario, 'scenarios', 1, MAX_SCENARIOS)(value);
  const repeat = firstRepeat(scenarios.map(({ name }) => name));
  if (repeat >= 0) throw invalid('is taken: give each scenario its own name', repeat, 'name');
  return scenarios;
};

/** A file that `scenarioList` reads back, with one scenario in each line. */
export function formatScenarios(scenarios: readonly Scenario[]): string {
  return `[\n${scenarios.map((scenario) => `  ${JSON.stringify(scenario)}`).join(',\n')}\n]`;
}
