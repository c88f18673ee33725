import { useState } from 'react';
import { chosenMode, login } from '../api/login';
import { money, toCents } from '../lib/format';
import { useStore } from '../lib/store';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Choice } from '../ui/Form';
import { Net } from '../ui/Net';
import { GAMES } from '../api/games';
import { SeedButton } from './SeedButton';
import { closeSession } from './sessions';
import type { Table } from './useTable';

interface Props {
  table: Table;
  /** The last round is still playing out on screen, so its payout is held back. */
  suspense?: boolean;
  /** What leaving now would cost. */
  forfeit?: string;
}

export function TableBar({ table, suspense = false, forfeit }: Props) {
  const { session } = table;
  const { currency } = GAMES[session.game];
  const heldBack = suspense && session.round ? toCents(session.round.payout) : 0;
  const loggedIn = useStore(login) !== null;
  return (
    <section className="table-bar" aria-label="Your table">
      <dl className="totals">
        <div>
          <dt>Balance</dt>
          <dd data-testid="balance">{money(toCents(session.balance) - heldBack, currency)}</dd>
        </div>
        <div>
          <dt>Net</dt>
          <dd data-testid="net">
            <Net amount={toCents(session.net) - heldBack} currency={currency} />
          </dd>
        </div>
      </dl>
      <div className="table-tools">
        {loggedIn ? (
          <Choice
            label="Mode"
            hideLabel
            options={{ ranked: 'Ranked', practice: 'Practice' }}
            value={session.mode}
            disabled={suspense}
            onChange={chosenMode.set}
          />
        ) : (
          <span className="tag">Practice</span>
        )}
        {session.seed !== null && <SeedButton table={table} seed={session.seed} />}
        <LeaveButton table={table} suspense={suspense} forfeit={forfeit} />
      </div>
    </section>
  );
}

function LeaveButton({ table, suspense, forfeit }: Props) {
  const [asking, setAsking] = useState(false);
  const leave = () => {
    setAsking(false);
    table.act(() => closeSession(table.session));
  };
  return (
    <>
      <Button
        look="quiet"
        disabled={table.busy || suspense || table.session.status !== 'open'}
        onClick={forfeit ? () => setAsking(true) : leave}
      >
        Leave
      </Button>
      {forfeit && asking && (
        <Dialog title="Leave in the middle of a round?" onClose={() => setAsking(false)}>
          <p>Its stake of {money(forfeit)} is lost.</p>
          <div className="row">
            <Button look="primary" onClick={() => setAsking(false)}>
              Stay
            </Button>
            <Button onClick={leave}>Leave and forfeit</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
