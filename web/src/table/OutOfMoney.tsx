import { api, call } from '../api/client';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { readSession } from './sessions';
import { useStartOver } from './useStartOver';
import type { Table } from './useTable';

/** The way on for a player who cannot afford a round. */
export function OutOfMoney({ table }: { table: Table }) {
  return (
    <div className="row out-of-money">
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
  const refill = () =>
    table.act(async (session) => {
      await call(api.POST('/v1/players/me/refill'));
      return readSession(session);
    });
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
