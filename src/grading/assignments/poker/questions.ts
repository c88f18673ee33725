import { JavaRandom } from '../../../core/java-random';
import type { Seed } from '../../../core/seed';
import { formatCard } from '../../../games/poker/engine/cards';
import { type Category, winners } from '../../../games/poker/engine/hand-rank';
import { type Answer, namesKey } from './answers';
import { HandSource } from './hands';
import { type Rule, RULES } from './rules';

export interface Question {
  readonly rule: Rule;
  readonly line: string;
  readonly names: readonly Category[];
  readonly winners: readonly number[];
}

export function questionsFor(seed: Seed): Question[] {
  const source = new HandSource(JavaRandom.fromSeed(seed));
  return RULES.flatMap((rule) =>
    rule.deal(source).map((showdown) => {
      const hands = source.shuffled(showdown).map((hand) => source.resuited(hand));
      const line = hands.map(({ cards }) => cards.map(formatCard).join(' ')).join(' | ');
      return { rule, line, names: hands.map(({ category }) => category), winners: winners(hands) };
    }),
  );
}

export function rightLine(question: Question): string {
  return `${question.names.join(' ')} => ${question.winners.join(' ')}`;
}

/** What is wrong with the part of an answer that the question's rule is about, or nothing. */
export function faultIn(answer: Answer, question: Question): string {
  const { only } = question.rule;
  if (only !== 'winners' && namesKey(answer.names) !== namesKey(question.names))
    return 'The categories differ.';
  return only !== 'names' && answer.winners.join() !== question.winners.join()
    ? 'The winners differ.'
    : '';
}
