import { api, call } from '../api/client';
import { useMe } from '../api/queries';
import { bringIntoView } from '../lib/browser';
import { money, toCents } from '../lib/format';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { LoadFault } from '../ui/Loading';
import { readSession } from './sessions';
import { useStartOver } from './useStartOver';
import type { Table } from './useTable';

/** The way on for a player who cannot afford a round. */
export function OutOfMoney({ table }: { table: Table }) {
  return (
    <div className="row out-of-money" ref={bringIntoView}>
      <p>You cannot afford another round.</p>
      {table.session.mode === 'ranked' ? (
        <Refill table={table} />
      ) : (
        table.reopen && <StartAfresh table={table} />
      )}
    </div>
  );
}

function Refill({ table }: { table: Table }) {
  const me = useMe();
  const refill = () =>
    table.act(async (session) => {
      await call(api.POST('/v1/players/me/refill'));
      return readSession(session);
    });
  if (!me.data) return <LoadFault query={me} what="Your wallet" />;
  if (!me.data.refillable) {
    return toCents(me.data.atStake) > 0 ? (
      <p className="muted small">
        You can refill once the {money(me.data.atStake)} at stake in your other games is settled.
      </p>
    ) : (
      <Button disabled={table.busy} onClick={() => table.act(readSession)}>
        Show my new balance
      </Button>
    );
  }
  return (
    <Button disabled={table.busy} onClick={refill}>
      Refill your wallet
    </Button>
  );
}

function StartAfresh({ table }: { table: Table }) {
  const { startUnasked, busy, refusal } = useStartOver(table);
  return (
    <>
      <Button disabled={busy} onClick={() => startUnasked()}>
        Start afresh
      </Button>
      <Fault>{refusal?.message}</Fault>
    </>
  );
}
