import { api, asSeen, call } from '../api/client';
import type { RacesSession } from '../api/types';
import { money } from '../lib/format';
import type { Table } from '../table/useTable';
import { Button } from '../ui/Button';

export function PlacedBets({ table }: { table: Table<RacesSession> }) {
  const { session } = table;
  const withdraw = () =>
    table.act(() => call(api.DELETE('/v1/races/sessions/{id}/bets', asSeen(session))));
  return (
    <div className="placed">
      <div aria-live="polite">
        {session.bets.length === 0 && (
          <p className="muted small">No bets yet. You can also just watch.</p>
        )}
        <Tickets label="Your bets" bets={session.bets} />
      </div>
      <Button
        look="quiet"
        disabled={table.busy || !session.actions.includes('withdraw')}
        onClick={withdraw}
      >
        Withdraw all
      </Button>
    </div>
  );
}

interface TicketsProps {
  bets: RacesSession['bets'];
  label: string;
}

export function Tickets({ bets, label }: TicketsProps) {
  return (
    <ul className="tickets" aria-label={label}>
      {bets.map(({ horse, wager, odds }, index) => (
        <li key={index}>
          {money(wager, '£')} on {horse} at {odds}
        </li>
      ))}
    </ul>
  );
}
