import { JavaRandom } from '../../../core/java-random';
import { formatCard } from '../../../games/poker/engine/cards';
import { once } from '../../../games/poker/engine/once';
import { CATEGORIES, winners } from '../../../games/poker/engine/hand-rank';
import {
  type Assignment,
  type Check,
  excerpt,
  failureOf,
  mishapSentence,
  type Result,
} from '../../exam/assignment';
import { gist } from '../../running/errors';
import type { Run } from '../../running/run-program';
import { asInput } from '../../exam/scenarios';
import { Dealer, type Hand } from './hands';
import { TOPICS } from './topics';

interface Question {
  readonly line: string;
  readonly answer: string;
  readonly names: string;
}

export const pokerAssignment: Assignment = {
  title: 'A poker hand ranker',
  classes: [],
  criteria: TOPICS,

  setExam({ seed = '0', compare }) {
    const dealer = new Dealer(JavaRandom.fromSeed(seed));
    // Dealing takes a moment, which printing the handout need not wait for.
    const papers = once(() =>
      Object.entries(TOPICS).map(([criterion, topic]) => ({
        criterion,
        hint: topic.hint,
        questions: topic.deal(dealer).map((hands) => questionOf(dealer.shuffled(hands))),
      })),
    );
    const tidy = (line: string) => {
      const spaced = line.trim().replace(/\s+/g, ' ');
      return compare === 'lenient' ? spaced.toLowerCase() : spaced;
    };

    return {
      criteria: Object.keys(TOPICS),
      size: Object.keys(TOPICS).length,
      async sit(program, onScenario) {
        const scenarios: Result[] = [];
        const checks: Check[] = [];
        const spellings = new Map<string, string>();
        // One run for each criterion, so that a crash on nine cards costs nothing on five.
        for (const { criterion, hint, questions } of papers()) {
          const input = asInput(questions.map(({ line }) => line));
          const rightOutput = asInput(questions.map(({ answer }) => answer));
          const run = await program.run({ args: [], input, rightOutput });
          const answers = run.output
            .split('\n')
            .map((line) => respelt(tidy(line), spellings))
            .filter(Boolean);
          noteSpelling(criterion, answers, spellings);
          const failure = failureOf(rightOutput, { ...run, output: asInput(answers) }, 'exact');
          scenarios.push({ name: criterion, seed, input, failure });
          onScenario();
          for (const [index, question] of questions.entries()) {
            // The last answer stands for all that follows it, a crash included.
            const isLast = index === questions.length - 1;
            const actual = answers.slice(index, isLast ? undefined : index + 1).join('\n');
            const isRight = actual === question.answer && !(isLast && run.mishap);
            const evidence = isRight ? null : evidenceOf(question, actual, run, hint);
            checks.push({ criterion, name: question.names, evidence });
          }
        }
        return { scenarios, checks };
      },
    };
  },
};

function questionOf(hands: readonly Hand[]): Question {
  return {
    line: hands.map(({ cards }) => cards.map(formatCard).join(' ')).join(' | '),
    answer: `${hands.map(({ category }) => category).join(' ')} => ${winners(hands).join(' ')}`,
    names: hands.map(({ name }) => name).join(' | '),
  };
}

/** A category's own criterion comes first, so a wrong name for it is charged there, and nowhere else. */
function noteSpelling(criterion: string, answers: string[], spellings: Map<string, string>): void {
  const isCategory = (word: string) => CATEGORIES.some((category) => category === word);
  const [word, another] = new Set(
    answers.map((answer) => /^([\w -]{1,20}) \1 =>/.exec(answer)?.[1]),
  );
  if (word && !another && isCategory(criterion) && !isCategory(word))
    spellings.set(word, criterion);
}

function respelt(answer: string, spellings: ReadonlyMap<string, string>): string {
  if (spellings.size === 0) return answer;
  const longestFirst = [...spellings.keys()].sort((a, b) => b.length - a.length);
  const words = new RegExp(`\\b(?:${longestFirst.join('|')})\\b`, 'g');
  return answer.replace(words, (word) => spellings.get(word) ?? word);
}

function evidenceOf({ line, answer }: Question, actual: string, run: Run, hint: string) {
  const isAnswer = /^[a-z_ ]+ =>[ \d]+$/.test(actual) && actual !== answer;
  const form = 'Print one line for each showdown, in the form of the handout, and nothing else.';
  const cause = isAnswer ? hint : mishapSentence(run) || form;
  return { cause, input: line, expected: answer, actual: excerpt(actual), errors: gist(run) };
}
