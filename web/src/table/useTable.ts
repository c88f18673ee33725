import { useState } from 'react';
import { Refusal } from '../api/client';
import { useTask } from '../api/hooks';
import type { Session } from '../api/types';
import { closeSession, type Opening, openSession, readSession } from './sessions';

/** A game session, and the ways to change it. One request is under way at a time. */
export interface Table<S extends Session = Session> {
  readonly session: S;
  readonly busy: boolean;
  readonly refusal: Refusal | null;
  /** Sends requests in turn, and shows the game session that each answers with. */
  act(...requests: (() => Promise<S>)[]): void;
  /** Moves to a new game session. */
  reopen(opening?: Opening): Promise<S>;
  show(session: S): void;
}

export function useTable<S extends Session>(first: S): Table<S> {
  const [session, show] = useState(first);
  const { busy, refusal, run } = useTask();

  async function send(request: () => Promise<S>) {
    try {
      show(await request());
    } catch (error) {
      // A 409 can mean that another tab has played on.
      if (Refusal.from(error).problem?.status === 409) show((await readSession(session)) as S);
      throw error;
    }
  }

  return {
    session,
    busy,
    refusal,
    show,
    act: (...requests) =>
      run(async () => {
        for (const request of requests) await send(request);
      }),
    async reopen(opening) {
      if (session.mode === 'ranked') await closeSession(session);
      const oddsRule = 'oddsRule' in session ? session.oddsRule : undefined;
      return (await openSession(session.game, session.mode, { oddsRule, ...opening })) as S;
    },
  };
}
