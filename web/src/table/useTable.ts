import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { queries, type Task, useTask } from '../api/queries';
import { Refusal } from '../api/refusal';
import type { Contest, Session } from '../api/types';
import { rememberHash } from '../fairness/hashes';
import { type OpenChoices, readSession } from './sessions';

/** A request that changes a game session, and gives it as it then stands. */
export type Move<S extends Session> = (session: S) => Promise<S>;

/** All that a game's table needs, however its game session was opened. */
export interface Table<S extends Session = Session> extends Omit<Task, 'run'> {
  readonly session: S;
  /** Makes the moves in turn, and shows each answer. One call is under way at a time. */
  act(...moves: Move<S>[]): void;
  /** Moves to a new game session. Absent where the player cannot open their own. */
  readonly reopen?: (opening?: OpenChoices) => Promise<void>;
  /** Whether the service no longer has the game session. */
  readonly gone: boolean;
  readonly contest?: Contest;
  /** What the goodbye says in place of its thanks. */
  readonly ending?: ReactNode;
}

export interface TableProps<S extends Session, Rules> {
  table: Table<S>;
  rules: Rules;
}

const keyOf = ({ id }: Pick<Session, 'id'>) => ['session', id];

/** Reads a game session again, for the table that shows it. */
export const catchUp = (session: Pick<Session, 'id'>): Promise<void> =>
  queries.invalidateQueries({ queryKey: keyOf(session) });

/** Makes a move. If the game session turns out to have moved on, its table catches up. */
export async function attempt<S extends Session>(move: Move<S>, session: S): Promise<S> {
  try {
    return await move(session);
  } catch (error) {
    const status = Refusal.from(error).problem?.status;
    if (status === 404 || status === 409 || status === 412) await catchUp(session);
    throw error;
  }
}

/** Follows one game session from `first` on. A tab that comes back into view catches up. */
export function useTable<S extends Session>(first: S): Table<S> {
  const { data, error } = useQuery<Session>({
    queryKey: keyOf(first),
    queryFn: () => readSession(first),
    initialData: () => first,
    refetchOnWindowFocus: 'always',
    // A slow read must not undo a move that was answered before it.
    structuralSharing: (shown, read) =>
      shown && (shown as Session).version > (read as Session).version ? shown : read,
  });
  const session = data as S;
  const { run, ...task } = useTask();

  useEffect(() => rememberHash(first), [first]);

  async function play(moves: Move<S>[]) {
    let latest = session;
    for (const move of moves) {
      latest = await attempt(move, latest);
      queries.setQueryData<Session>(keyOf(latest), latest);
    }
  }
  const gone = error !== null && Refusal.from(error).code === 'not_found';
  return { ...task, session, gone, act: (...moves) => run(() => play(moves)) };
}
