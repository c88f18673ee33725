import { type Applied, apply } from '../apply';
import type { Action, Game, RoundView } from '../game';
import { hashServerSeed } from '../hmac-random';
import { type Cents, formatMoney } from '../money';
import { Refusal } from '../refusal';
import { openTable, type Origin, type Table } from '../table';
import { compareLists } from './claims';
import { type Difference, verdictOn } from './verdict';

export interface RevealedSecret {
  readonly serverSeedHash: string;
  readonly serverSeed: string;
}

/** A request that some server was sent, and what the record says became of it. */
export interface RecordedAction {
  /** Validates it as live play does. A wrong wager is part of the story, not a fault of the record. */
  readonly read: () => Action;
  readonly refused: string | null;
}

/** A record that is well formed. Whether it is true is for the replay to say. */
export interface GameRecord {
  readonly rulesVersion: number;
  readonly origin: Origin;
  readonly fairness: RevealedSecret | null;
  readonly options: object;
  readonly bankroll: Cents | null;
  readonly actions: readonly RecordedAction[];
  readonly rounds: readonly unknown[] | null;
}

export type Replay = ReturnType<typeof replayRecord>['answer'];

type Fate = (Applied & { readonly action: Action }) | Refusal;

/** Plays a record again and grades its claims. `reason` is a sentence on the difference, if it needs one. */
export function replayRecord(game: Game, record: GameRecord) {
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

/** `stop` is the action that ended the replay early, because its fate is not what the record claims. */
function playActions(game: Game, record: GameRecord) {
  const rounds: RoundView[] = [];
  let table = openTable(game, record.options, record.origin, record.bankroll, record.rulesVersion);
  let dictated = 0;

  for (const [index, action] of record.actions.entries()) {
    const fate = decide(game, table, action);
    if (!isAsClaimed(fate, action)) {
      return { table, rounds, dictated, stop: wrongFate(fate, action, index) };
    }
    if (fate instanceof Refusal || action.refused !== null) continue;
    table = fate.table;
    if (fate.finished) rounds.push(game.viewRound(fate.finished));
    if (fate.action.outcome) dictated++;
  }
  return { table, rounds, dictated, stop: null };
}

/** What live play would do with a request. */
function decide(game: Game, table: Table, { read }: RecordedAction): Fate {
  try {
    const action = read();
    return { ...apply(game, table, action), action };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function isAsClaimed(fate: Fate, { refused }: RecordedAction): boolean {
  if (fate instanceof Refusal) return fate.code === refused;
  // A shared wallet may have been short for any stake: the record alone cannot tell.
  const mayBeShort = fate.table.balance === null && fate.wagered > 0;
  return refused === null || (refused === 'insufficient_funds' && mayBeShort);
}

function wrongFate(fate: Fate, { refused }: RecordedAction, index: number): Difference {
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
function wrongRound(
  game: Game,
  record: GameRecord,
  { rounds, stop }: ReturnType<typeof playActions>,
): Difference | null {
  if (!record.rounds) return null;
  const end = stop ? Math.min(rounds.length, record.rounds.length) : Infinity;
  const claims = record.rounds.slice(0, end);
  return compareLists(game.roundOutline, rounds.slice(0, end), claims, ['rounds']);
}
