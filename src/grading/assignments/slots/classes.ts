import type { Random } from '../../../core/random';
import type { Seed } from '../../../core/seed';
import { PAYS, RESTING_REELS } from '../../../games/slots/rules/machine';
import { type Check, type Evidence, excerpt, mishapSentence } from '../../exam/assignment';
import { gist } from '../../running/errors';
import { type Call, RETURNED } from '../../running/jvm';
import type { Program } from '../../running/program';
import { asInput } from '../../exam/scenarios';
import { readLines, reelsIn } from './lines';
import { matchesOf, type Pattern, patternOf, PATTERNS, pullsOf, seedWhere } from './pulls';
import type { RuleName } from './rules';

interface Answer {
  readonly printed: string;
  readonly returned: string;
}

/** Some calls, and what they must come to. */
interface Probe {
  readonly calls: readonly Call[];
  readonly typed?: readonly string[];
  /** The right lines beside the program's. */
  compare(answers: readonly Answer[]): [expected: string[], actual: string[]];
}

interface Member {
  readonly criterion: string;
  readonly name: string;
  readonly probes: readonly Probe[];
  /** The dialogue's rules that a mistake here breaks too. If one is broken, it is charged there alone. */
  readonly showsIn: readonly RuleName[];
}

const PROMPT = 'Your turn> ';
const LAYOUT: RuleName[] = ['spacing'];
const MONEY: RuleName[] = ['amounts', 'thousands', 'spacing'];
const DRAWS: RuleName[] = ['firstPull', 'laterPulls'];
const WAGERS: RuleName[] = ['cents', 'fifty', 'zero', 'negative', 'over', 'text'];
const ANSWERS: RuleName[] = ['y', 'yes', 'no', 'other'];

const machine = (seed: Seed): Call => ['SlotMachine', 'new', `Random:${seed}`];
const PLAIN_MACHINE: Call = ['SlotMachine', 'new'];
const PULL: Call = ['SlotMachine', 'pullHandle'];
const SHOW: Call = ['SlotMachine', 'toString'];
const GAME: Call = ['SlotsGame', 'new', 'SlotMachine'];
const PLAY: Call = ['SlotsGame', 'playGame'];
const LOST: Call = ['SlotsGame', 'lostFifty'];
const IO: Call = ['SlotsIO', 'new'];

/** The last calls must return these. */
const returns = (calls: Call[], right: string[], typed: string[] = []): Probe => ({
  calls,
  typed,
  compare: (answers) => [right, answers.slice(-right.length).map(({ returned }) => returned)],
});

/** Blank lines around it are not looked at: the assignment does not say which method prints them. */
const prints = (line: string, method: string, ...args: string[]): Probe => ({
  calls: [IO, ['SlotsIO', method, ...args]],
  compare: ([, call]) => [[line], [call?.printed.replace(/^[\r\n]+|[\r\n]+$/g, '') ?? '']],
});

const prompts = (method: string, typed: string[], right: string): Probe => ({
  calls: [IO, ['SlotsIO', method, `String:${PROMPT}`]],
  typed,
  compare: ([, call]) => {
    const told = (times: number, value = '') => [`prompts: ${times}`, `returns ${value}`];
    const times = (call?.printed ?? '').split(PROMPT.trim()).length - 1;
    return [told(typed.length, right), told(times, call?.returned)];
  },
});

const reelsShown = (printed = '') =>
  readLines(printed, 100).lines.flatMap(({ text }) => reelsIn(text)?.join(' ') ?? []);
const games = (...wagers: string[]) => [...wagers.flatMap((wager) => ['y', wager]).slice(1), 'n'];

/** The members of the four classes, with seeds from `random`. */
export function classMembers(random: Random): Member[] {
  const seedOf = (...patterns: Pattern[]) =>
    seedWhere(random, (seed) =>
      pullsOf(seed, patterns.length).every((reels, index) => patternOf(reels) === patterns[index]),
    );
  const seeds = PATTERNS.map((pattern) => seedOf(pattern));
  const [mixed, losing] = [seedOf('loss', 'outerPair', 'loss'), seedOf('loss', 'loss')];
  const pulls = pullsOf(mixed, 3).map((reels) => reels.join('\t'));
  const resting = RESTING_REELS.join('\t');

  /** The answer to the last call follows from the reels that the machine itself showed. */
  const byReels = (before: Call[], last: Call, right: (pattern: Pattern) => number) =>
    seeds.map((seed): Probe => ({
      calls: [machine(seed), ...before, PULL, SHOW, last],
      compare: (answers) => {
        const [shown = '', answer = ''] = answers.slice(-2).map(({ returned }) => returned);
        const reels = reelsIn(shown) ?? pullsOf(seed, 1).flat();
        return [[`${shown}: ${right(patternOf(reels))}`], [`${shown}: ${Number(answer)}`]];
      },
    }));
  const member = (name: string, showsIn: RuleName[], ...probes: Probe[]): Member => {
    const criterion = { SlotsGame: 'slots_game', SlotsIO: 'slots_io' }[name.split('.')[0] ?? ''];
    return { criterion: criterion ?? 'slot_machine', name, showsIn, probes };
  };

  return [
    member(
      'SlotMachine.toString gives the reels, at first Cherries, Oranges, Plums',
      ['reelsLine', ...LAYOUT],
      returns([machine(mixed), SHOW], [resting]),
      returns([PLAIN_MACHINE, SHOW], [resting]),
    ),
    member(
      'SlotMachine.pullHandle draws the reels, and returns them',
      [...DRAWS, 'reelsLine', ...LAYOUT],
      returns([machine(mixed), PULL, PULL, PULL], pulls),
    ),
    member('SlotMachine.pullHandle keeps the reels that it drew', [], {
      calls: [machine(mixed), SHOW, PULL, SHOW, SHOW],
      compare: ([, before, pulled, ...after]) => [
        after.map(() =>
          pulled?.returned === before?.returned ? 'new reels' : (pulled?.returned ?? ''),
        ),
        after.map(({ returned }) => returned),
      ],
    }),
    member(
      'SlotMachine.matches gives 0, 2 or 3',
      [...PATTERNS],
      ...byReels([], ['SlotMachine', 'matches'], matchesOf),
    ),
    member(
      'Without a seed, SlotMachine() and JMUSlots.main play a new game each time',
      [],
      {
        calls: [PLAIN_MACHINE, PULL, PULL, PULL, PULL, PLAIN_MACHINE, PULL, PULL, PULL, PULL],
        compare: (answers) => {
          const drawn = answers.map(({ returned }) => returned);
          const isSame = drawn.slice(0, 5).join() === drawn.slice(5).join();
          return [
            ['two different games'],
            [isSame ? 'the same game twice' : 'two different games'],
          ];
        },
      },
      {
        calls: [['JMUSlots', 'main']],
        typed: games('1'),
        compare: ([main]) => [['pulls: 1'], [`pulls: ${reelsShown(main?.printed).length}`]],
      },
    ),

    member('SlotsGame.playGame plays on the machine that it was given', [...DRAWS, 'y'], {
      calls: [machine(mixed), GAME, PLAY],
      typed: games('1', '2', '3'),
      compare: ([, , play]) => [reelsShown(pulls.join('\n')), reelsShown(play?.printed)],
    }),
    member(
      'SlotsGame.calcWinnings gives 0, 2 × or 5 × the wager',
      [...PATTERNS],
      ...byReels([GAME], ['SlotsGame', 'calcWinnings', 'double:2.5'], (pattern) => {
        return 2.5 * PAYS[matchesOf(pattern)];
      }),
    ),
    member(
      'SlotsGame.lostFifty is true only below -50',
      [...DRAWS, 'below', 'exactly', 'loss', 'y'],
      returns([machine(losing), GAME, LOST], ['false']),
      returns([machine(losing), GAME, PLAY, LOST], ['false'], games('25', '25')),
      returns([machine(losing), GAME, PLAY, LOST], ['true'], games('25', '26')),
    ),

    member(
      'SlotsIO.readWager prompts with its text until a wager is valid',
      WAGERS,
      prompts('readWager', ['50'], '50.0'),
      prompts('readWager', ['abc', '0', '-1', '50.25', '12.5'], '12.5'),
    ),
    member(
      'SlotsIO.playAgain prompts with its text, and is true for y and yes',
      ANSWERS,
      ...['y', 'YES'].map((typed) => prompts('playAgain', [typed], 'true')),
      ...['n', 'yeah'].map((typed) => prompts('playAgain', [typed], 'false')),
    ),
    member(
      'SlotsIO.writeWelcome prints the welcome',
      ['welcome', ...LAYOUT],
      prints('Welcome to JMU Slots', 'writeWelcome'),
    ),
    member('SlotsIO.writeBlank prints one blank line', [], {
      calls: [IO, ['SlotsIO', 'writeBlank']],
      compare: ([, call]) => [['"\\n"'], [JSON.stringify(call?.printed.replace('\r', ''))]],
    }),
    member(
      'SlotsIO.writeSlots prints the reels',
      ['reelsLine', ...LAYOUT],
      prints(resting, 'writeSlots', `String:${resting}`),
    ),
    member(
      'SlotsIO.writeResult announces the payout',
      ['resultLine', ...MONEY],
      prints('You won $12.50!', 'writeResult', 'double:12.5'),
      prints('You lose.', 'writeResult', 'double:0'),
    ),
    member(
      'SlotsIO.writeGoodbye gives the net',
      ['goodbyeLine', 'won', 'lost', 'even', ...MONEY],
      prints('Goodbye. You won $1,234.50.', 'writeGoodbye', 'double:1234.5'),
      prints('Goodbye. You lost $4.00.', 'writeGoodbye', 'double:-4'),
      prints('Goodbye. You broke even.', 'writeGoodbye', 'double:0'),
    ),
  ];
}

export async function checkMember(
  program: Program,
  { criterion, name, probes, showsIn }: Member,
  broken: ReadonlySet<RuleName>,
): Promise<Check> {
  const isCharged = showsIn.some((rule) => broken.has(rule));
  for (const probe of probes) {
    const evidence = await evidenceOf(program, probe, isCharged);
    if (evidence) return { criterion, name, evidence };
  }
  return { criterion, name, evidence: null };
}

async function evidenceOf(
  program: Program,
  probe: Probe,
  isCharged: boolean,
): Promise<Evidence | null> {
  const { calls, typed = [] } = probe;
  const lines = typed.length > 0 ? ['', 'With these lines typed:', ...typed] : [];
  const input = [...calls.map(asJava), ...lines].join('\n');
  const blank = { input, expected: '', actual: '', errors: '' };
  const { jvm } = program;
  if (!jvm) return { ...blank, cause: 'This asks for a Java class, and the submission has none.' };

  const run = await program.patiently(() => jvm.call(calls, asInput(typed)));
  const missing = /^Missing: (.*)/m.exec(run.errors)?.[1];
  if (missing) return { ...blank, cause: `The submission lacks ${excerpt(missing)}.` };
  if (run.mishap) {
    return isCharged && typed.length > 0
      ? null
      : { ...blank, cause: mishapSentence(run), errors: gist(run) };
  }

  const parts = run.output.split(RETURNED, 2 * calls.length);
  const answers = Array.from({ length: Math.ceil(parts.length / 2) }, (_, index) => ({
    printed: parts[2 * index] ?? '',
    returned: parts[2 * index + 1] ?? '',
  }));
  // A game may end with System.exit(0), after which nothing can be asked of it.
  if (answers.length < calls.length && calls[answers.length - 1] === PLAY) return null;
  const [expected = '', actual = ''] = probe
    .compare(answers)
    .map((side) => excerpt(side.join('\n')));
  const isStub = /^(?:null|\s)*$/.test(actual);
  if (expected === actual || (isCharged && !isStub)) return null;
  return { ...blank, expected, actual, cause: 'Called by itself, it gives something else.' };
}

function asJava([type, member, ...args]: Call): string {
  const variable = (name: string) => name.replace(/^Slots?/, '').toLowerCase();
  const values = args.map((arg) => {
    const [kind = '', value = ''] = arg.split(':');
    const written = {
      Random: `new Random(${value})`,
      String: JSON.stringify(value),
      double: value,
    };
    return written[kind as keyof typeof written] || variable(kind);
  });
  if (member === 'main') return `${type}.main(new String[0]);`;
  const callee = member === 'new' ? ` = new ${type}` : `.${member}`;
  return `${variable(type)}${callee}(${values.join(', ')});`;
}
