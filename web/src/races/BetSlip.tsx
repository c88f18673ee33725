import { api, asSeen, call } from '../api/client';
import type { RacesRules, RacesSession } from '../api/types';
import { ordinal, percent } from '../lib/format';
import { useStore } from '../lib/store';
import type { TableProps } from '../table/useTable';
import { WagerField } from '../table/Wager';
import { Button } from '../ui/Button';
import { Form } from '../ui/Form';
import { Portrait } from './BigScreen';
import { Guide } from './Guide';
import { chosenSlip, type Slip } from './plan';

export function BetSlip({ table, rules }: TableProps<RacesSession, RacesRules>) {
  const { session } = table;
  const slip = useStore(chosenSlip);
  function onChange(next: Slip) {
    chosenSlip.set(next);
    table.dismiss();
  }
  const place = () =>
    table.act(() =>
      call(api.POST('/v1/races/sessions/{id}/bets', { ...asSeen(session), body: slip })),
    );
  return (
    <Form className="slip" onSend={place} aria-label="Bet slip">
      <div className="prompt">
        <p>Pick the horse that will win.</p>
        <Guide rules={rules} />
      </div>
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
      <WagerField
        table={table}
        limits={rules}
        value={slip.wager}
        onChange={(wager) => onChange({ ...slip, wager })}
      >
        <Button type="submit" className="accent" disabled={table.busy}>
          Bet on {slip.horse}
        </Button>
      </WagerField>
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
