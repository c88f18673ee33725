import type { Action, ActionType, CloseReason, Game, RoundView } from '../game';
import { hashServerSeed } from '../hmac-random';
import { formatMoney } from '../money';
import { objectOf } from '../parsers';
import { Refusal } from '../refusal';
import { apply, type Move, openTable, type Table } from '../table';
import { compareLists } from './claims';
import { type GameRecord, parseRecord, type RecordedAction, requestFields } from './record';
import { type Difference, type Verdict, verdictOn } from './verdict';

export interface Replay {
  readonly rounds: readonly RoundView[];
  readonly balance: string | null;
  readonly net: string;
  readonly closeReason: CloseReason | null;
  /** How many rounds used an `outcome`, and so prove nothing about the draws. */
  readonly dictated: number;
  readonly verdict: Verdict;
}

interface Played {
  readonly table: Table;
  readonly rounds: readonly RoundView[];
  readonly dictated: number;
  /** The action that ended the replay early, because its fate is not what the record claims. */
  readonly stop: Difference | null;
}

/** Plays a record again and grades its claims. Throws an `InputError` if it is not well formed. */
export function replay(game: Game, record: Record<string, unknown>): Replay {
  return replayWithReason(game, record).answer;
}

/** The same, with a sentence on the difference where its two values do not say it all. */
export function replayWithReason(
  game: Game,
  source: Record<string, unknown>,
): { answer: Replay; reason: string | null } {
  const record = parseRecord(game, source);
  const played = playActions(game, record);
  const difference = brokenCommitment(record) ?? wrongRound(game, record, played) ?? played.stop;
  const { table, rounds, dictated } = played;
  const answer = {
    rounds,
    balance: table.balance === null ? null : formatMoney(table.balance),
    net: formatMoney(table.net),
    closeReason: table.closeReason,
    dictated,
    verdict: verdictOn(difference),
  };
  return { answer, reason: difference?.reason ?? null };
}

function playActions(game: Game, record: GameRecord): Played {
  const decide = referee(game);
  const rounds: RoundView[] = [];
  let table = openTable(game, record.options, record.origin, record.bankroll);
  let dictated = 0;

  for (const [index, action] of record.actions.entries()) {
    const fate = decide(table, action);
    if (!isAsClaimed(fate, action)) {
      return { table, rounds, dictated, stop: wrongFate(fate, action, index) };
    }
    if (fate instanceof Refusal || action.refused !== null) continue;
    table = fate.table;
    if (fate.finished) rounds.push(game.viewRound(fate.finished));
    if (action.body.outcome) dictated++;
  }
  return { table, rounds, dictated, stop: null };
}

/** What live play would do with a request: the same parsers, then the same rules. */
function referee(game: Game): (table: Table, action: RecordedAction) => Move | Refusal {
  const parsers = Object.fromEntries(
    [...requestFields(game)].map(([type, fields]) => [type, objectOf<object>(fields)]),
  ) as Record<ActionType, (body: unknown) => Omit<Action, 'type'>>;
  return (table, { type, body }) => {
    try {
      return apply(game, table, { type, ...parsers[type](body) });
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  };
}

function isAsClaimed(fate: Move | Refusal, { refused }: RecordedAction): boolean {
  if (fate instanceof Refusal) return fate.code === refused;
  // A shared wallet may have been short for any stake: the record alone cannot tell.
  const mayBeShort = fate.table.balance === null && fate.wagered > 0;
  return refused === null || (refused === 'insufficient_funds' && mayBeShort);
}

function wrongFate(fate: Move | Refusal, { refused }: RecordedAction, index: number): Difference {
  const path = ['actions', index, 'refused'];
  return fate instanceof Refusal
    ? { path, expected: fate.code, actual: refused, reason: fate.message }
    : { path, expected: null, actual: refused, reason: 'The rules accept this action.' };
}

function brokenCommitment({ fairness }: GameRecord): Difference | null {
  if (!fairness) return null;
  const hash = hashServerSeed(fairness.serverSeed);
  if (hash === fairness.serverSeedHash.toLowerCase()) return null;
  return {
    path: ['fairness', 'serverSeed'],
    expected: fairness.serverSeedHash,
    actual: hash,
    reason: 'The server seed does not hash to serverSeedHash.',
  };
}

/** After an early stop, only the rounds before it can be compared: they came first. */
function wrongRound(game: Game, record: GameRecord, { rounds, stop }: Played): Difference | null {
  if (!record.rounds) return null;
  const end = stop ? Math.min(rounds.length, record.rounds.length) : Infinity;
  const claims = record.rounds.slice(0, end);
  return compareLists(game.roundOutline, rounds.slice(0, end), claims, ['rounds']);
}
