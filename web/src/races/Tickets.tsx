import { type ReactNode, useRef } from 'react';
import { api, asSeen, atRound, call } from '../api/client';
import type { RaceBet, RacesSession } from '../api/types';
import type { Move, Table } from '../table/useTable';
import { Button } from '../ui/Button';
import { describeBet } from './bets';

interface Props<Bet> {
  label: string;
  bets: readonly Bet[];
  /** What goes at the end of a ticket. */
  stub?: (bet: Bet) => ReactNode;
}

export function Tickets<Bet extends RaceBet>({ label, bets, stub }: Props<Bet>) {
  return (
    <ul className="tickets" aria-label={label}>
      {bets.map((bet) => (
        <li key={bet.number}>
          <span>{describeBet(bet)}</span>
          {stub?.(bet)}
        </li>
      ))}
    </ul>
  );
}

/** The bets on the next race, which can be withdrawn singly or together. */
export function PlacedBets({ table }: { table: Table<RacesSession> }) {
  const { session } = table;
  const place = useRef<HTMLDivElement>(null);
  const locked = table.busy || !session.actions.includes('withdraw');
  function withdraw(move: Move<RacesSession>) {
    // The button disappears with its bet, so move the focus first.
    place.current?.focus({ preventScroll: true });
    table.act(move);
  }
  const all = () => call(api.DELETE('/v1/races/sessions/{id}/bets', asSeen(session)));
  const one =
    ({ number }: RaceBet) =>
    () =>
      call(
        api.DELETE('/v1/races/sessions/{id}/bets/{number}', {
          ...asSeen(session),
          ...atRound(session.id, number),
        }),
      );
  return (
    <div className="placed" ref={place} tabIndex={-1} aria-live="polite">
      {session.bets.length === 0 && (
        <p className="muted small">No bets yet. You can also just watch.</p>
      )}
      <Tickets
        label="Your bets"
        bets={session.bets}
        stub={(bet) => (
          <Button
            className="withdraw"
            aria-label={`Withdraw ${describeBet(bet)}`}
            disabled={locked}
            onClick={() => withdraw(one(bet))}
          >
            ×
          </Button>
        )}
      />
      {session.bets.length > 1 && (
        <Button look="quiet" disabled={locked} onClick={() => withdraw(all)}>
          Withdraw all
        </Button>
      )}
    </div>
  );
}
