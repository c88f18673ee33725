import { api, at, call } from '../api/client';
import type { HorseName, RacesSession } from '../api/types';
import { bringIntoView } from '../lib/browser';
import { money, ordinal, percent, toCents } from '../lib/format';
import { OutOfMoney } from '../table/Goodbye';
import type { Table } from '../table/useTable';
import { Button } from '../ui/Button';
import { Field, Form } from '../ui/Form';
import { Portrait } from './BigScreen';

export interface Slip {
  readonly horse: HorseName;
  readonly wager: string;
}

interface Props {
  table: Table<RacesSession>;
  slip: Slip;
  onChange: (slip: Slip) => void;
  fault?: string;
  onSend: () => void;
}

export function BetSlip({ table, slip, onChange, fault, onSend }: Props) {
  const { session } = table;
  const place = () => {
    onSend();
    table.act(() => call(api.POST('/v1/races/sessions/{id}/bets', { ...at(session), body: slip })));
  };
  return (
    <Form className="slip" onSend={place} aria-label="Bet slip">
      <fieldset className="runners">
        <legend className="unseen">Horse</legend>
        {session.horses.map(({ name, odds, chance, recentPositions }) => (
          <label key={name}>
            <input
              type="radio"
              name="horse"
              checked={name === slip.horse}
              onChange={() => onChange({ ...slip, horse: name })}
            />
            <Portrait name={name} />
            <span className="runner-name">
              <strong>{name}</strong>
              <Recent positions={recentPositions} />
            </span>
            <span className="odds">
              <span className="unseen">odds </span>
              <strong>{odds}</strong>
              <small>
                {percent(chance)}
                <span className="unseen"> to win</span>
              </small>
            </span>
          </label>
        ))}
      </fieldset>
      <Field
        label="Wager"
        prefix="£"
        inputMode="decimal"
        value={slip.wager}
        onChange={(wager) => onChange({ ...slip, wager })}
        fault={fault}
      >
        <Button type="submit" className="accent" disabled={table.busy}>
          Bet on {slip.horse}
        </Button>
      </Field>
      {toCents(session.balance) === 0 && session.bets.length === 0 && <OutOfMoney table={table} />}
    </Form>
  );
}

function Recent({ positions }: { positions: readonly number[] }) {
  if (positions.length === 0) return <small>First outing</small>;
  return (
    <span
      className="recent"
      role="img"
      aria-label={`recently ${positions.map(ordinal).join(', ')}`}
    >
      {positions.map((position, race) => (
        <i key={race} data-position={position}>
          {position}
        </i>
      ))}
    </span>
  );
}

export function PlacedBets({ table }: { table: Table<RacesSession> }) {
  const { session } = table;
  const withdraw = () =>
    table.act(() => call(api.DELETE('/v1/races/sessions/{id}/bets', at(session))));
  return (
    <div className="placed">
      <div aria-live="polite">
        {session.bets.length === 0 && (
          <p className="muted small">No bets yet. You can also just watch.</p>
        )}
        <BetList bets={session.bets} showLatest />
      </div>
      <Button
        look="quiet"
        disabled={table.busy || !session.actions.includes('withdraw')}
        onClick={withdraw}
      >
        Withdraw
      </Button>
    </div>
  );
}

interface BetListProps {
  bets: RacesSession['bets'];
  showLatest?: boolean;
}

export function BetList({ bets, showLatest }: BetListProps) {
  return (
    <ul className="tickets" aria-label="Your bets">
      {bets.map(({ horse, wager, odds }, index) => (
        <li key={index} ref={showLatest ? bringIntoView : undefined}>
          {money(wager, '£')} on {horse} at {odds}
        </li>
      ))}
    </ul>
  );
}
