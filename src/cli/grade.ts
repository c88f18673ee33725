import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { expected, integerText, oneOf, type Parser } from '../core/values';
import { BUILT_IN_SCENARIOS } from '../grading/built-in-scenarios';
import { findFolders } from '../grading/folders';
import { type Exam, type Mark, markAll } from '../grading/marking';
import { csvReport, jsonReport, junitReport } from '../grading/reports';
import { formatScenarios, scenarioList } from '../grading/scenarios';
import { classText, submissionText } from '../grading/text-report';
import { UsageError } from '../platform/usage-error';
import { readArgument } from './arguments';
import { EXIT, type ExitStatus } from './command';
import { readJsonFile } from './json-file';
import { progressBar } from './progress';

const FORMATS = ['text', 'csv', 'json', 'junit'] as const;
const DEFAULT_TIMEOUT_SECONDS = 10;
const MAX_TIMEOUT_SECONDS = 3600;
const MAX_JOBS = 256;

export const usage = `Usage: trifecta grade [options] -- COMMAND...

Marks a JMU Slots program. COMMAND runs once for each scenario, with the seed as its last
argument and the scenario's input on standard input. It is not sandboxed.

  --each PATTERN     Run COMMAND in every folder that matches, and give a row for each
  --jobs N           How many folders to mark at once (default: one for each core)
  --format FORMAT    ${FORMATS.join(', ')} (default: text)
  --lenient          Ignore letter case, spacing and blank lines
  --timeout SECONDS  The limit for each run (default: ${DEFAULT_TIMEOUT_SECONDS})
  --scenarios FILE   Use these scenarios in place of the built-in ones
  --print-scenarios  Print the scenarios as a file for --scenarios, and stop

Examples:
  trifecta grade -- java Slots
  trifecta grade --each 'submissions/*' --format csv -- java Slots > marks.csv

Exit status: 0 if every run passed, 1 if any failed, 2 for a wrong call.`;

const OPTIONS = {
  each: { type: 'string', multiple: true },
  jobs: { type: 'string', default: String(Math.min(availableParallelism(), MAX_JOBS)) },
  format: { type: 'string', default: 'text' },
  lenient: { type: 'boolean' },
  timeout: { type: 'string', default: String(DEFAULT_TIMEOUT_SECONDS) },
  scenarios: { type: 'string' },
  'print-scenarios': { type: 'boolean' },
} as const;

const seconds: Parser<number> = (value) => {
  const parsed = Number(value);
  if (parsed > 0 && parsed <= MAX_TIMEOUT_SECONDS) return parsed;
  throw expected(`a number of seconds above 0, up to ${MAX_TIMEOUT_SECONDS}`, value);
};

export async function run(words: string[]): Promise<ExitStatus> {
  const dashes = words.includes('--') ? words.indexOf('--') : words.length;
  const [file, ...args] = words.slice(dashes + 1);
  const { values, positionals } = parseArgs({
    args: words.slice(0, dashes),
    options: OPTIONS,
    allowPositionals: true,
  });
  const format = readArgument('--format', oneOf(FORMATS), values.format);
  const jobs = readArgument('--jobs', integerText(1, MAX_JOBS), values.jobs);
  const timeoutSeconds = readArgument('--timeout', seconds, values.timeout);
  const scenarios =
    values.scenarios === undefined
      ? BUILT_IN_SCENARIOS
      : await readJsonFile(values.scenarios, scenarioList);

  if (values['print-scenarios']) {
    console.log(formatScenarios(scenarios));
    return EXIT.success;
  }
  if (!file || (positionals.length > 0 && !values.each)) {
    throw new UsageError('Put the command to mark after --, as in: trifecta grade -- java Slots');
  }

  const compare = values.lenient ? 'lenient' : 'exact';
  const exam: Exam = { file, args, scenarios, compare, timeoutSeconds };
  // An unquoted pattern arrives as its first folder, followed by the others.
  const folders = values.each ? findFolders([...values.each, ...positionals]) : ['.'];
  const marks = await markAll(exam, folders, jobs, progressBar(folders.length * scenarios.length));
  refuseCommandThatNeverStarted(marks);

  const text = values.each ? classText : (all: Mark[]) => all.map(submissionText).join('\n');
  console.log({ text, csv: csvReport, json: jsonReport, junit: junitReport }[format](marks));
  return marks.every(({ passed, total }) => passed === total) ? EXIT.success : EXIT.difference;
}

/** A misspelt command is the instructor's mistake, and must not become a class of zeros. */
function refuseCommandThatNeverStarted(marks: readonly Mark[]): void {
  const failures = marks.flatMap(({ scenarios }) => scenarios.map(({ failure }) => failure));
  if (failures.every((failure) => failure?.kind === 'not_started')) {
    throw new UsageError(`${String(failures[0]?.message)}.`);
  }
}
