import { parseArgs } from 'node:util';
import { type Game, GAME_NAMES, type GameName } from '../core/game';
import { invalid } from '../core/input-error';
import { expected, isAbsent, isObject, objectOf, oneOf, optional } from '../core/parsers';
import { type Replay, replayWithReason } from '../core/replay/replay';
import { GAMES } from '../games';
import { readArgument } from './arguments';
import { EXIT, type ExitStatus, UsageError } from './command';
import { readJsonFile } from './json-file';
import { count, printable } from '../platform/printable';

export const usage = `Usage: trifecta verify [options] FILE

Replays a record offline and prints the verdict. FILE is - for standard input.

  --game NAME  ${GAME_NAMES.join(', ')}: for a record that does not show which
  --json       Print the whole replay, as POST /v1/{game}/replays answers

Exit status: 0 for a match, 1 for a difference, 2 for a wrong call or a malformed record.`;

type RawRecord = Record<string, unknown>;

const gameName = optional(oneOf(GAME_NAMES));

export async function run(args: string[]): Promise<ExitStatus> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { game: { type: 'string' }, json: { type: 'boolean' } },
  });
  const [file, ...extra] = positionals;
  if (file === undefined || extra.length > 0) {
    throw new UsageError('Give one record file, or - for standard input.');
  }
  const asked = readArgument('--game', gameName, values.game);

  const { game, record, answer, reason } = await readJsonFile(file, (record) => {
    if (!isObject(record)) throw expected('a JSON object with a seed and actions', record);
    const game = asked ?? gameOf(record);
    return { game, record, ...replayWithReason(GAMES[game], record) };
  });

  if (values.json) console.log(JSON.stringify(answer, null, 2));
  else {
    const { matches } = answer.verdict;
    const lines = matches
      ? describeMatch(game, record, answer)
      : describeDifference(answer, reason);
    console.log(lines.map(printable).join('\n'));
  }
  return answer.verdict.matches ? EXIT.success : EXIT.difference;
}

/** The game that a record names, else the only one that knows some option or action of it. */
function gameOf(record: RawRecord): GameName {
  const { game } = objectOf<{ game?: GameName }>({ game: gameName })({ game: record.game });
  if (game) return game;
  const actions = Array.isArray(record.actions) ? record.actions.filter(isObject) : [];
  const clues: ((game: Game) => boolean)[] = [
    ({ optionFields }) => Object.keys(optionFields).some((name) => name in record),
    ...actions.flatMap(cluesIn),
  ];
  for (const fits of clues) {
    const [only, another] = Object.values<Game>(GAMES).filter(fits);
    if (only && !another) return only.name;
  }
  throw invalid(`does not show its game: add --game with one of ${GAME_NAMES.join(', ')}`);
}

/** Two games have a `bet`, so its fields are a clue too. */
function cluesIn(action: RawRecord): ((game: Game) => boolean)[] {
  const fieldsIn = ({ actionFields }: Game) =>
    Object.entries(actionFields).find(([type]) => type === action.type)?.[1];
  return [
    (game) => fieldsIn(game) !== undefined,
    (game) => Object.keys(fieldsIn(game) ?? {}).some((name) => name in action),
  ];
}

function describeMatch(game: GameName, record: RawRecord, answer: Replay): string[] {
  const { rounds, net, balance, dictated } = answer;
  const left = balance === null ? '' : `, balance ${balance}`;
  const lines = [`Match: ${count(rounds.length, 'round')} of ${game}, net ${net}${left}.`];
  const fairness = isObject(record.fairness) ? record.fairness : null;
  if (fairness) lines.push(`The server seed hashes to ${String(fairness.serverSeedHash)}.`);
  if (isAbsent(record.rounds)) lines.push('The record has no rounds, so no result was compared.');
  else if (fairness)
    lines.push('The draws were fair if that is the hash that you were shown at opening.');
  if (dictated > 0) lines.push(`Dictated by an outcome, not drawn: ${count(dictated, 'round')}.`);
  return lines;
}

function describeDifference({ verdict }: Replay, reason: string | null): string[] {
  return [
    `Difference at ${String(verdict.pointer)}`,
    `  expected  ${JSON.stringify(verdict.expected)}`,
    `  actual    ${JSON.stringify(verdict.actual)}`,
    ...(reason === null ? [] : [reason]),
  ];
}
