import type { CompareMode } from '../../../games/slots/console/compare';
import { consoleOutput } from '../../../games/slots/console/transcript';
import {
  type Check,
  type Evidence,
  excerpt,
  failureOf,
  type Findings,
  mishapSentence,
  type Result,
} from '../../exam/assignment';
import { gist } from '../../running/errors';
import type { Program } from '../../running/program';
import type { Run } from '../../running/run-program';
import type { Scenario } from '../../exam/scenarios';
import { judge, type Ruling } from './judge';
import { type RuleName, RULES } from './rules';

/** Typing is slower than a pipe, so it is dropped once it has changed nothing this often. */
const MAX_IDLE_RETRIES = 4;
const NOT_REACHED = 'This could not be checked, because the game went wrong before it.';

interface Case {
  readonly scenario: Scenario;
  readonly rightOutput: string;
  /** The rules that a right program meets in it. */
  readonly rules: readonly RuleName[];
}

interface Attempt {
  readonly result: Result;
  readonly rules: Ruling['rules'];
  readonly isWhole: boolean;
  readonly evidence: Evidence;
}

/** The console game, played through some scenarios. */
export class DialogueExam {
  readonly rules: readonly RuleName[];
  private readonly cases: readonly Case[];

  constructor(
    scenarios: readonly Scenario[],
    private readonly compare: CompareMode,
  ) {
    this.cases = scenarios.map((scenario) => {
      const output = consoleOutput(scenario.seed, scenario.input);
      const { rules } = judge(scenario, { output, errors: '', mishap: null });
      return { scenario, rightOutput: output, rules: [...rules.keys(), 'nothingElse', 'ends'] };
    });
    const tested = new Set<string>(this.cases.flatMap(({ rules }) => rules));
    this.rules = Object.keys(RULES).filter((name): name is RuleName => tested.has(name));
  }

  async sit(
    program: Program,
    onScenario: () => void,
  ): Promise<Findings & { broken: ReadonlySet<RuleName> }> {
    const attempts = await this.play(program, onScenario);
    const rulings = (name: RuleName) => attempts.filter(({ rules }) => rules.has(name));
    const breach = (name: RuleName) =>
      attempts.find(({ rules }) => typeof rules.get(name) === 'string');
    // In a game that works as a whole, a rule that was never reached lies behind a mistake that is
    // charged already, as $1,234.50 does behind a wrong payout.
    const isPlayable =
      !breach('starts') &&
      (['loss', 'leftPair', 'laterPulls', 'ends'] as const).every(
        (name) => rulings(name).length > 0,
      );

    const checks = this.rules.map((name): Check => {
      const { criterion, name: title, hint, weight } = RULES[name];
      const check = { criterion, name: title, weight, evidence: null };
      const broken = breach(name);
      if (broken) {
        const cause = [broken.rules.get(name), broken.evidence.cause, hint].filter(Boolean);
        return { ...check, evidence: { ...broken.evidence, cause: cause.join(' ') } };
      }
      const first = attempts[this.cases.findIndex(({ rules }) => rules.includes(name))];
      if (!first || isPlayable || rulings(name).length > 0) return check;
      const cause = `${NOT_REACHED} ${first.evidence.cause}`.trim();
      return { ...check, evidence: { ...first.evidence, cause } };
    });
    const scenarios = attempts.map(({ result }) => result);
    return { scenarios, checks, broken: new Set(this.rules.filter(breach)) };
  }

  /** A program that loses its way in a pipe is tried again as if typed at, and stays so if that helps. */
  private async play(program: Program, onScenario: () => void): Promise<Attempt[]> {
    const attempts: Attempt[] = [];
    let typed = false;
    // The harness types by itself.
    let retries = program.jvm?.runsMain ? 0 : MAX_IDLE_RETRIES;
    for (const one of this.cases) {
      const { scenario, rightOutput } = one;
      const trial = { args: [scenario.seed], input: scenario.input, rightOutput };
      const run = await program.run(trial, { typed });
      let attempt = this.assess(one, run);
      if (!attempt.isWhole && !typed && retries > 0) {
        const again = await program.run(trial, { typed: true });
        const retried = this.assess(one, again);
        typed = retried.isWhole || (!again.mishap && retried.rules.size > attempt.rules.size);
        if (typed) attempt = retried;
        else retries = again.mishap?.kind === 'timeout' ? 0 : retries - 1;
      }
      attempts.push(attempt);
      onScenario();
    }
    return attempts;
  }

  private assess({ scenario, rightOutput, rules: met }: Case, run: Run): Attempt {
    const failure = failureOf(rightOutput, run, this.compare);
    const result = { ...scenario, failure };
    const evidence = {
      cause: mishapSentence(run),
      input: excerpt(`Seed ${scenario.seed}, and these lines typed:\n${scenario.input}`),
      expected: excerpt(rightOutput),
      actual: excerpt(run.output),
      errors: gist(run),
    };
    if (!failure) {
      return { result, evidence, isWhole: true, rules: new Map(met.map((name) => [name, null])) };
    }

    const ruling = judge(scenario, run);
    const rules = new Map([...ruling.rules].filter(([name]) => this.rules.includes(name)));
    if (this.compare === 'lenient') {
      for (const name of ['blankLines', 'spacing'] as const)
        if (rules.has(name)) rules.set(name, null);
    }
    // A run that failed always costs something, even if no rule names its mistake.
    if ([...rules.values()].every((what) => what === null)) {
      rules.set(run.mishap ? 'ends' : 'nothingElse', '');
    }
    return { result, evidence, isWhole: ruling.isWhole, rules };
  }
}
