import { GAMES } from '../api/games';
import type { Session } from '../api/types';
import { FairnessButton } from '../fairness/FairnessButton';
import { useFocus } from '../lib/browser';
import { money, toCents } from '../lib/format';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { useStartOver } from './useStartOver';
import type { Table } from './useTable';

const REASONS: Partial<Record<string, string>> = {
  loss_limit: 'You have passed the loss limit.',
  round_limit: 'That was the last round of this sitting.',
};

function farewell({ game, net }: Session): string {
  const cents = toCents(net);
  if (cents === 0) return 'You broke even.';
  return `You ${cents > 0 ? 'won' : 'lost'} ${money(Math.abs(cents), GAMES[game].currency)}.`;
}

/** Takes the place of a closed game session's controls. */
export function Goodbye({ table }: { table: Table }) {
  const { session } = table;
  const heading = useFocus<HTMLHeadingElement>();
  const { start, busy, refusal } = useStartOver(table);
  const reason = REASONS[session.closeReason ?? ''] ?? 'Thank you for playing.';
  return (
    <section className="goodbye stack">
      <h2 ref={heading} tabIndex={-1}>
        Goodbye. {farewell(session)}
      </h2>
      {session.closeReason === 'loss_limit' || !table.ending ? (
        <p className="muted">{reason}</p>
      ) : null}
      {table.ending}
      <div className="row">
        {table.reopen && (
          <Button look="primary" disabled={busy} onClick={() => start({})}>
            Play again
          </Button>
        )}
        {session.fairness?.serverSeed && (
          <FairnessButton session={session} currency={GAMES[session.game].currency} />
        )}
      </div>
      <Fault>{(refusal ?? table.refusal)?.message}</Fault>
    </section>
  );
}
