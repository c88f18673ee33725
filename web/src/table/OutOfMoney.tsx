import type { PropsWithChildren } from 'react';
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

/** What a player who cannot afford a round can do next. */
export function OutOfMoney({ table }: { table: Table }) {
  if (table.session.mode === 'ranked') return <Refill table={table} />;
  return <Offer>{table.reopen && <StartAfresh table={table} />}</Offer>;
}

function Offer({ children }: PropsWithChildren) {
  return (
    <div className="row out-of-money" ref={bringIntoView}>
      <p>You cannot afford another round.</p>
      {children}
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
  // The offer scrolls into view as it appears, so it must appear whole.
  if (!me.data) return <LoadFault query={me} what="Your wallet" />;
  const { refillable, atStake } = me.data;
  return (
    <Offer>
      {refillable ? (
        <Button disabled={table.busy} onClick={refill}>
          Refill your wallet
        </Button>
      ) : toCents(atStake) > 0 ? (
        <p className="muted small">
          You can refill once the {money(atStake)} at stake in{' '}
          <a href="#/account">your other games</a> is settled.
        </p>
      ) : (
        <Button disabled={table.busy} onClick={() => table.act(readSession)}>
          Show my new balance
        </Button>
      )}
    </Offer>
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
