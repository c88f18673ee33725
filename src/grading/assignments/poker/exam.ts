import { itemAt } from '../../../core/random';
import { once } from '../../../games/poker/engine/once';
import type { Exam, ExamOptions } from '../../checks/assignment';
import type { Check, Checklist, Evidence } from '../../checks/checklist';
import { asInput, scenarioOf } from '../../checks/scenario';
import { endingOf, excerpt } from '../../running/errors';
import type { Program } from '../../running/program';
import { type Answer, AnswerReader, FORM_CHECKS } from './answers';
import { faultIn, type Question, questionsFor, rightLine } from './questions';
import { RULES } from './rules';

const ANSWERS = {
  id: 'answers',
  criterion: 'form',
  weight: 0,
  name: 'Answers each showdown by its cards',
};
const CRITERIA = [...new Set(RULES.map(({ criterion }) => criterion))];

export function pokerExam({ seed = '0', compare }: ExamOptions): Exam {
  // Lazy, because dealing is slow and printing the handout does not need it.
  const questions = once(() => questionsFor(seed));
  const checks = [...RULES, ...FORM_CHECKS].map((check) => ({
    ...check,
    needs: [ANSWERS.id, ...(check.needs ?? [])],
  }));
  return {
    checks: [ANSWERS, ...checks],
    size: CRITERIA.length + 1,
    async *run(program, checklist) {
      const ranker = new Ranker(program, checklist, new AnswerReader(compare));
      const resultOf = (name: string, some: readonly Check[]) => {
        if (ranker.noAnswers)
          return scenarioOf(name, seed, { state: 'failed', evidence: ranker.noAnswers });
        const verdicts = some.map(({ id }) => checklist.verdictOf(id));
        const worst = ['failed', 'not_tried'].flatMap((state) =>
          verdicts.filter((one) => one.state === state),
        );
        return scenarioOf(name, seed, worst[0] ?? { state: 'passed' });
      };
      // One run for each criterion, so that a crash on nine cards costs nothing on five.
      for (const name of CRITERIA) {
        await ranker.ask(questions().filter(({ rule }) => rule.criterion === name));
        yield resultOf(
          name,
          RULES.filter(({ criterion }) => criterion === name),
        );
      }
      checklist.record(ANSWERS.id, ranker.noAnswers);
      yield resultOf('form', FORM_CHECKS);
    },
  };
}

/** Puts questions to a student's program, and records what its answers show. */
class Ranker {
  /** Evidence from the first run, kept until the program has given two different answers. */
  noAnswers: Evidence | null = null;
  private hasAnswered = false;

  constructor(
    private readonly program: Program,
    private readonly checklist: Checklist,
    private readonly reader: AnswerReader,
  ) {}

  async ask(questions: readonly Question[]): Promise<void> {
    const rules = [...new Set(questions.map(({ rule }) => rule))];
    const input = asInput(questions.map(({ line }) => line));
    const rightOutput = asInput(questions.map(rightLine));
    const run = await this.program.run({ args: [], input, rightOutput });
    if (run.isSkipped) return;
    const { answers, isPlain } = this.reader.read(run.output, itemAt(rules, 0).criterion);
    const ofRun = (seen: string) => ({
      ...endingOf(run, seen),
      ...{ input: excerpt(input), expected: excerpt(rightOutput), actual: excerpt(run.output) },
    });
    const isShort = answers.length < questions.length;
    const tally = `Its output has an answer for ${answers.length} of these ${questions.length} showdowns.`;

    this.hasAnswered ||=
      new Set(answers.map(({ names, winners }) => [names, winners].join())).size > 1;
    if (this.hasAnswered) this.checklist.record(ANSWERS.id, null);
    this.noAnswers = this.hasAnswered
      ? null
      : (this.noAnswers ?? ofRun(isShort ? tally : 'Its answers are all the same.'));

    if (isShort) {
      // Rerun each rule separately, so that only the rule at fault loses points.
      if (rules.length === 1) this.checklist.record(itemAt(rules, 0).id, ofRun(tally));
      else for (const rule of rules) await this.ask(questions.filter((one) => one.rule === rule));
      return;
    }

    const judged = aligned(answers, questions).map((answer, index) =>
      checkAnswer(answer, itemAt(questions, index), index),
    );
    for (const { rule, wrong } of judged) this.checklist.record(rule.id, wrong);
    // Formatting counts only if some rule passed, so that well-formatted guesses earn nothing.
    const isKept = ({ id }: Check) => this.checklist.verdictOf(id).state === 'passed';
    if (!rules.some((rule) => rule.only !== 'names' && isKept(rule))) return;
    for (const [id, evidence] of judged.flatMap(({ form }) => form))
      this.checklist.record(id, evidence);
    const hasMore = !isPlain || answers.length > questions.length;
    this.checklist.record(
      'nothingElse',
      hasMore
        ? ofRun('Its output is not one line of categories and winners for each showdown.')
        : null,
    );
    this.checklist.record('ends', run.mishap && ofRun(''));
  }
}

/** The evidence against a wrong answer, or for a right one, the result of each formatting check. */
function checkAnswer(answer: Answer, question: Question, index: number) {
  const evidence = (seen: string): Evidence => ({
    summary: `${seen} It was line ${index + 1} of the input.`,
    ...{
      input: question.line,
      expected: rightLine(question),
      actual: excerpt(answer.text),
      errors: '',
    },
  });
  const fault = faultIn(answer, question);
  // `straight flush`, with a space, reads as two names.
  const kept = {
    ...answer.form,
    names: answer.form.names && answer.names.length <= question.names.length,
  };
  const form = Object.entries(fault ? {} : kept).map(
    ([id, isKept]) =>
      [id, isKept ? null : evidence('The answer is right, but written otherwise.')] as const,
  );
  return { rule: question.rule, wrong: fault ? evidence(fault) : null, form };
}

/** Drops extra answers, which may be an example in a banner or a repeat at the end of the input. */
function aligned(answers: readonly Answer[], questions: readonly Question[]): Answer[] {
  const [first, last] = [answers.slice(0, questions.length), answers.slice(-questions.length)];
  const faults = (some: Answer[]) =>
    some.filter((one, at) => faultIn(one, itemAt(questions, at))).length;
  return answers.length > questions.length && faults(last) < faults(first) ? last : first;
}
