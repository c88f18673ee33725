import type { CompareMode } from '../../../games/slots/console/compare';
import { consoleOutput } from '../../../games/slots/console/transcript';
import type { Checklist, Evidence } from '../../checks/checklist';
import { failureOf, type Scenario, type ScenarioResult } from '../../checks/scenario';
import { endingOf, excerpt } from '../../running/errors';
import type { Program } from '../../running/program';
import type { Run } from '../../running/run-program';
import { follow, type Followed } from './follow';
import { DIALOGUE_CHECKS, type RuleId } from './rules';
import { RuleResults } from './rule-results';
import { richTrialGame, TRIAL_GAME } from './scenarios';

/** Typing line by line is slower than a pipe, so give it up after this many retries that did not help. */
const MAX_IDLE_RETRIES = 4;
/** How many other seeds to try, so that a program with wrong reels still reaches a rule. */
const MAX_OTHER_SEEDS = 16;
const FORGIVEN_IF_LENIENT: readonly RuleId[] = ['blankLines', 'spacing'];

interface Case {
  readonly scenario: Scenario;
  readonly rightOutput: string;
  /** The rules that a correct program exercises in this scenario. */
  readonly rules: readonly RuleId[];
  readonly gains: Followed['gains'];
}

interface PlayedCase extends Case, Followed {
  readonly result: ScenarioResult;
  readonly evidence: Evidence;
  readonly isSkipped: boolean;
}

type Play = (scenario: Scenario) => Promise<PlayedCase>;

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

  /** A program that fails on piped input is retried line by line, and stays in that mode if it helps. */
  async *run(program: Program, checklist: Checklist): AsyncIterable<ScenarioResult> {
    const attempts: PlayedCase[] = [];
    let typed = false;
    // The Java harness already gives input line by line.
    let retries = program.jvm?.runsMain ? 0 : MAX_IDLE_RETRIES;
    for (const one of this.cases) {
      let attempt = await this.attempt(program, one, typed);
      if (attempt.stoppedAt && !typed && retries > 0 && !hasTimedOut(attempt)) {
        const again = await this.attempt(program, one, true);
        typed = !again.isSkipped && (!again.stoppedAt || again.results.size > attempt.results.size);
        if (typed) attempt = again;
        else retries = hasTimedOut(again) ? 0 : retries - 1;
      }
      if (!attempt.isSkipped) attempts.push(attempt);
      this.record(checklist, attempt.results, attempt.evidence);
      yield attempt.result;
    }
    checklist.record('reads', signOfNotReading(attempts));
    for (const { id } of this.checks) {
      const meant = attempts.filter(({ rules }) => rules.includes(id));
      if (!attempts.some(({ results }) => results.has(id))) {
        checklist.recordStop(id, blockingRule(meant[0] ?? attempts.at(-1)));
        const play = (scenario: Scenario) => this.attempt(program, caseOf(scenario), typed);
        const others = id === 'thousands' ? richGames(play) : otherSeeds(meant, play);
        if (checklist.canTry(id)) await this.recordFirstTrial(checklist, id, others);
      }
    }
  }

  record(checklist: Checklist, results: RuleResults, evidence: Evidence): void {
    for (const [rule, seen] of results) {
      const isForgiven = this.compare === 'lenient' && FORGIVEN_IF_LENIENT.includes(rule);
      const summary = `${seen ?? ''} ${evidence.summary}`.trim();
      checklist.record(rule, seen === null || isForgiven ? null : { ...evidence, summary });
    }
  }

  /** Records `rule` from the first attempt that reaches it, so one mistake never costs two rules. */
  private async recordFirstTrial(
    checklist: Checklist,
    rule: RuleId,
    attempts: AsyncIterable<PlayedCase>,
  ): Promise<void> {
    for await (const { results, evidence } of attempts) {
      const seen = results.get(rule);
      if (seen === undefined) continue;
      this.record(checklist, new RuleResults([[rule, seen]]), evidence);
      return;
    }
  }

  private async attempt(program: Program, one: Case, typed: boolean): Promise<PlayedCase> {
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
    const allKept = new RuleResults(run.isSkipped ? [] : one.rules.map((rule) => [rule, null]));
    const followed =
      failure && !run.isSkipped
        ? followFailed(scenario, run)
        : { results: allKept, stoppedAt: null, gains: run.isSkipped ? [] : one.gains };
    const isSkipped = run.isSkipped ?? false;
    return { ...one, ...followed, result: { ...scenario, failure }, evidence, isSkipped };
  }
}

function caseOf(scenario: Scenario): Case {
  const output = consoleOutput(scenario.seed, scenario.input);
  const { results, gains } = follow(scenario, { output, errors: '', mishap: null });
  const rules = [...results.keys(), 'nothingElse' as const, 'ends' as const];
  return { scenario, rightOutput: output, rules, gains };
}

/** Replays, under other seeds, scenarios whose rule was missed because the reels were wrong. */
async function* otherSeeds(meant: readonly PlayedCase[], play: Play): AsyncIterable<PlayedCase> {
  const strayed = meant.filter(
    ({ results, stoppedAt }) =>
      !stoppedAt && (results.get('firstPull') ?? results.get('laterPulls')),
  );
  for (let seed = 0; seed < MAX_OTHER_SEEDS; seed++) {
    const scenario = strayed[seed % strayed.length]?.scenario;
    if (!scenario) return;
    yield await play({ ...scenario, seed: String(BigInt(scenario.seed) ^ BigInt(seed + 1)) });
  }
}

/** A game that wins $1,000 on the program's own reels and payouts. */
async function* richGames(play: Play): AsyncIterable<PlayedCase> {
  const { gains } = await play(TRIAL_GAME);
  if (gains.includes(true)) yield await play(richTrialGame(gains));
}

/** A run that failed always costs something, even if no rule names its mistake. */
function followFailed(scenario: Scenario, run: Run): Followed {
  const followed = follow(scenario, run);
  if ([...followed.results.values()].every((seen) => seen === null)) {
    followed.results.note(run.mishap ? 'ends' : 'nothingElse', false, 'The output differs.');
  }
  return followed;
}

function hasTimedOut({ result }: PlayedCase): boolean {
  return result.failure?.kind === 'timeout';
}

/** The broken rule that kept a game from reaching the rule that its scenario tests. */
function blockingRule(attempt: PlayedCase | undefined): RuleId {
  const isOfValue = ({ id, criterion }: (typeof DIALOGUE_CHECKS)[number]) =>
    ['reels', 'payouts', 'goodbye'].includes(criterion) && attempt?.results.get(id);
  return attempt?.stoppedAt ?? DIALOGUE_CHECKS.find(isOfValue)?.id ?? 'ends';
}

/** Evidence that a program ignores input: it never passes a prompt, or other input changes nothing. */
function signOfNotReading(attempts: readonly PlayedCase[]): Evidence | null {
  const [first] = attempts;
  const isPastPrompt = ({ result, results }: PlayedCase) =>
    !result.failure || results.has('reelsLine') || results.has('refusalLine');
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
