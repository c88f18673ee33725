import type { CompareMode } from '../../../games/slots/console/compare';
import { consoleOutput } from '../../../games/slots/console/transcript';
import type { Checklist, Evidence } from '../../checks/checklist';
import { failureOf, type Scenario, type ScenarioResult } from '../../checks/scenario';
import { endingOf, excerpt } from '../../running/errors';
import type { Program } from '../../running/program';
import type { Run } from '../../running/run-program';
import { follow, type Followed } from './follow';
import { DIALOGUE_CHECKS, type RuleId } from './rules';
import { Rulings } from './rulings';
import { richTrialGame, TRIAL_GAME } from './scenarios';

/** Typing is slower than a pipe, so it is dropped once it has changed nothing this often. */
const MAX_IDLE_RETRIES = 4;
/** How many other seeds a program with wrong reels gets, to come to a rule. */
const MAX_OTHER_SEEDS = 16;
const FORGIVEN_IF_LENIENT: readonly RuleId[] = ['blankLines', 'spacing'];

interface Case {
  readonly scenario: Scenario;
  readonly rightOutput: string;
  /** The rules that a right program meets in it. */
  readonly rules: readonly RuleId[];
  readonly gains: Followed['gains'];
}

interface Attempt extends Case, Followed {
  readonly result: ScenarioResult;
  readonly evidence: Evidence;
  readonly isSkipped: boolean;
}

type Play = (scenario: Scenario) => Promise<Attempt>;

/** The console game, played through some scenarios. */
export class DialogueExam {
  readonly checks: typeof DIALOGUE_CHECKS;
  private readonly cases: readonly Case[];

  constructor(
    scenarios: readonly Scenario[],
    private readonly compare: CompareMode,
  ) {
    this.cases = scenarios.map(caseOf);
    const tested = new Set(this.cases.flatMap(({ rules }) => rules));
    this.checks = DIALOGUE_CHECKS.filter(({ id }) => id === 'reads' || tested.has(id));
  }

  /** A program that loses its way in a pipe is tried again as if typed at, and stays so if that helps. */
  async *run(program: Program, checklist: Checklist): AsyncIterable<ScenarioResult> {
    const attempts: Attempt[] = [];
    let typed = false;
    // The harness types by itself.
    let retries = program.jvm?.runsMain ? 0 : MAX_IDLE_RETRIES;
    for (const one of this.cases) {
      let attempt = await this.attempt(program, one, typed);
      if (attempt.stoppedAt && !typed && retries > 0 && !hasTimedOut(attempt)) {
        const again = await this.attempt(program, one, true);
        typed = !again.isSkipped && (!again.stoppedAt || again.rulings.size > attempt.rulings.size);
        if (typed) attempt = again;
        else retries = hasTimedOut(again) ? 0 : retries - 1;
      }
      if (!attempt.isSkipped) attempts.push(attempt);
      this.record(checklist, attempt.rulings, attempt.evidence);
      yield attempt.result;
    }
    checklist.record('reads', signOfNotReading(attempts));
    for (const { id } of this.checks) {
      const meant = attempts.filter(({ rules }) => rules.includes(id));
      if (!attempts.some(({ rulings }) => rulings.has(id))) {
        checklist.recordStop(id, stopperOf(meant[0] ?? attempts.at(-1)));
        const play = (scenario: Scenario) => this.attempt(program, caseOf(scenario), typed);
        const others = id === 'thousands' ? richGames(play) : otherSeeds(meant, play);
        if (checklist.canTry(id)) await this.recordFirstTrial(checklist, id, others);
      }
    }
  }

  record(checklist: Checklist, rulings: Rulings, evidence: Evidence): void {
    for (const [rule, seen] of rulings) {
      const isForgiven = this.compare === 'lenient' && FORGIVEN_IF_LENIENT.includes(rule);
      const summary = `${seen ?? ''} ${evidence.summary}`.trim();
      checklist.record(rule, seen === null || isForgiven ? null : { ...evidence, summary });
    }
  }

  /** A mistake is charged once, so it must not also keep a program from another rule. */
  private async recordFirstTrial(
    checklist: Checklist,
    rule: RuleId,
    attempts: AsyncIterable<Attempt>,
  ): Promise<void> {
    for await (const { rulings, evidence } of attempts) {
      const seen = rulings.get(rule);
      if (seen === undefined) continue;
      this.record(checklist, new Rulings([[rule, seen]]), evidence);
      return;
    }
  }

  private async attempt(program: Program, one: Case, typed: boolean): Promise<Attempt> {
    const { scenario, rightOutput } = one;
    const { seed, input } = scenario;
    const run = await program.run({ args: [seed], input, rightOutput }, { typed });
    const failure = failureOf(rightOutput, run, this.compare);
    const evidence = {
      ...endingOf(run),
      input: excerpt(`Seed ${seed}, and these lines typed:\n${input}`),
      expected: excerpt(rightOutput),
      actual: excerpt(run.output),
    };
    const allKept = new Rulings(run.isSkipped ? [] : one.rules.map((rule) => [rule, null]));
    const followed =
      failure && !run.isSkipped
        ? followFailed(scenario, run)
        : { rulings: allKept, stoppedAt: null, gains: run.isSkipped ? [] : one.gains };
    const isSkipped = run.isSkipped ?? false;
    return { ...one, ...followed, result: { ...scenario, failure }, evidence, isSkipped };
  }
}

function caseOf(scenario: Scenario): Case {
  const output = consoleOutput(scenario.seed, scenario.input);
  const { rulings, gains } = follow(scenario, { output, errors: '', mishap: null });
  const rules = [...rulings.keys(), 'nothingElse' as const, 'ends' as const];
  return { scenario, rightOutput: output, rules, gains };
}

/** The scenarios from which wrong reels led a program away, such as one that breaks even. */
async function* otherSeeds(meant: readonly Attempt[], play: Play): AsyncIterable<Attempt> {
  const strayed = meant.filter(
    ({ rulings, stoppedAt }) =>
      !stoppedAt && (rulings.get('firstPull') ?? rulings.get('laterPulls')),
  );
  for (let seed = 0; seed < MAX_OTHER_SEEDS; seed++) {
    const scenario = strayed[seed % strayed.length]?.scenario;
    if (!scenario) return;
    yield await play({ ...scenario, seed: String(BigInt(scenario.seed) ^ BigInt(seed + 1)) });
  }
}

/** A game that wins $1,000 on the program's own reels and payouts. */
async function* richGames(play: Play): AsyncIterable<Attempt> {
  const { gains } = await play(TRIAL_GAME);
  if (gains.includes(true)) yield await play(richTrialGame(gains));
}

/** A run that failed always costs something, even if no rule names its mistake. */
function followFailed(scenario: Scenario, run: Run): Followed {
  const followed = follow(scenario, run);
  if ([...followed.rulings.values()].every((seen) => seen === null)) {
    followed.rulings.note(run.mishap ? 'ends' : 'nothingElse', false, 'The output differs.');
  }
  return followed;
}

function hasTimedOut({ result }: Attempt): boolean {
  return result.failure?.kind === 'timeout';
}

/** The broken rule that took a game away from what its scenario is about. */
function stopperOf(attempt: Attempt | undefined): RuleId {
  const isOfValue = ({ id, criterion }: (typeof DIALOGUE_CHECKS)[number]) =>
    ['reels', 'payouts', 'goodbye'].includes(criterion) && attempt?.rulings.get(id);
  return attempt?.stoppedAt ?? DIALOGUE_CHECKS.find(isOfValue)?.id ?? 'ends';
}

/** A program reads if it gets past a prompt, and if other input under one seed changes its output. */
function signOfNotReading(attempts: readonly Attempt[]): Evidence | null {
  const [first] = attempts;
  const isPastPrompt = ({ result, rulings }: Attempt) =>
    !result.failure || rulings.has('reelsLine') || rulings.has('refusalLine');
  if (first && !attempts.some(isPastPrompt)) {
    return {
      ...first.evidence,
      summary: `It never got past a wager. ${first.evidence.summary}`.trim(),
    };
  }
  const pairs = attempts.flatMap((attempt) => {
    const other = attempts.find(({ scenario }) => scenario.seed === attempt.scenario.seed);
    return other && other.rightOutput !== attempt.rightOutput ? [{ attempt, other }] : [];
  });
  const [pair] = pairs;
  if (
    !pair ||
    pairs.some(({ attempt, other }) => attempt.evidence.actual !== other.evidence.actual)
  )
    return null;
  return { ...pair.attempt.evidence, summary: 'It printed the same, whatever was typed.' };
}
