import { api, call } from '../api/client';
import type { Session } from '../api/types';
import { FairnessButton } from '../fairness/FairnessButton';
import { useFocus } from '../lib/browser';
import { money, toCents } from '../lib/format';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { GAMES } from '../api/games';
import { readSession } from './sessions';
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
  return (
    <section className="goodbye stack">
      <h2 ref={heading} tabIndex={-1}>
        Goodbye. {farewell(session)}
      </h2>
      <p className="muted">{REASONS[session.closeReason ?? ''] ?? 'Thank you for playing.'}</p>
      <div className="row">
        <Button
          look="primary"
          disabled={table.busy}
          onClick={() => table.act(() => table.reopen())}
        >
          Play again
        </Button>
        {session.mode === 'ranked' && <FairnessButton session={session} />}
      </div>
      <Fault>{table.refusal?.message}</Fault>
    </section>
  );
}

/** The way on for a player who cannot afford a round. */
export function OutOfMoney({ table }: { table: Table }) {
  const ranked = table.session.mode === 'ranked';
  const refill = async () => {
    await call(api.POST('/v1/players/me/refill'));
    return readSession(table.session);
  };
  return (
    <div className="row out-of-money">
      <p>You cannot afford another round.</p>
      <Button
        disabled={table.busy}
        onClick={() => table.act(ranked ? refill : () => table.reopen())}
      >
        {ranked ? 'Refill your wallet' : 'Start afresh'}
      </Button>
    </div>
  );
}
