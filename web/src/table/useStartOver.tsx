import { useState } from 'react';
import { GAMES } from '../api/games';
import { useTask } from '../api/queries';
import type { Session } from '../api/types';
import { money, toCents } from '../lib/format';
import { Confirm } from '../ui/Confirm';
import { hasProgress, type OpenChoices } from './sessions';
import type { Table } from './useTable';

/** Starts a new game, but asks first if this one has been played. Render the `question`. */
export function useStartOver(table: Table) {
  const { run, busy, ...task } = useTask();
  const [asked, setAsked] = useState<OpenChoices | null>(null);
  function startUnasked(opening?: OpenChoices) {
    setAsked(null);
    run(async () => table.reopen?.(opening));
  }
  return {
    ...task,
    busy: busy || table.busy,
    startUnasked,
    start: (opening: OpenChoices) =>
      (hasProgress(table.session) ? setAsked : startUnasked)(opening),
    question: asked && (
      <AskToStartOver
        title="Start a new game?"
        session={table.session}
        onNo={() => setAsked(null)}
        onYes={() => startUnasked(asked)}
      />
    ),
  };
}

interface Props {
  title: string;
  session: Session;
  onNo: () => void;
  onYes: () => void;
}

export function AskToStartOver({ session, ...props }: Props) {
  return (
    <Confirm {...props} no="Keep my game" yes="Start a new game">
      <p>{whatIsLost(session)}</p>
    </Confirm>
  );
}

function whatIsLost(session: Session): string {
  if (session.mode === 'ranked') {
    return 'This game ends. You keep your wallet, and any bets that are waiting are returned.';
  }
  const { currency } = GAMES[session.game];
  const staked = stakeOf(session);
  const stake = staked > 0 ? `, and the ${money(staked, currency)} at stake,` : '';
  return `Your practice balance of ${money(session.balance, currency)}${stake} will be gone.`;
}

function stakeOf(session: Session): number {
  if (session.game === 'races') {
    return session.bets.reduce((sum, { wager }) => sum + toCents(wager), 0);
  }
  const round = session.game === 'poker' ? session.round : null;
  return round?.status === 'in_progress' ? toCents(round.wager) : 0;
}
