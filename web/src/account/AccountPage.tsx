import { useState } from 'react';
import { api, call } from '../api/client';
import { type Login, login } from '../api/login';
import { queries, useMe, usePages, useTask } from '../api/queries';
import { Refusal } from '../api/refusal';
import { useFocus } from '../lib/browser';
import { money, toCents } from '../lib/format';
import { useStore } from '../lib/store';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { LoadFault, Loading, More } from '../ui/Loading';
import { BalanceChart } from './BalanceChart';
import { ChangePassword } from './ChangePassword';
import { DeleteAccount } from './DeleteAccount';
import { Ledger, Sittings } from './History';
import { LoginForm } from './LoginForm';
import { logOut } from './logOut';
import './account.css';

export function AccountPage() {
  const current = useStore(login);
  return current ? <Account {...current} /> : <LoginForm />;
}

function Account(current: Login) {
  const me = useMe();
  // A refetch clears the query's error, so the suspension is remembered here.
  const [suspended, setSuspended] = useState(false);
  const refused = me.isError && Refusal.from(me.error).code === 'suspended';
  if (!me.isPending && refused !== suspended) setSuspended(refused);
  return suspended ? <Suspended {...current} /> : <Wallet {...current} me={me} />;
}

function Suspended({ player, token }: Login) {
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <section className="panel narrow stack suspended">
      <h1 ref={heading} tabIndex={-1}>
        This account is suspended
      </h1>
      <p>
        <bdi>{player.name}</bdi> cannot play, and is on no board. Nothing is deleted. Ask whoever
        runs this server, or log out to practise as a guest.
      </p>
      <Button look="primary" onClick={() => logOut(token)}>
        Log out
      </Button>
    </section>
  );
}

function Wallet({ player, token, me }: Login & { me: ReturnType<typeof useMe> }) {
  const ledger = usePages(['ledger'], (cursor) =>
    call(api.GET('/v1/players/me/ledger', { params: { query: { cursor, limit: 100 } } })),
  );
  const entries = ledger.data?.pages.flatMap(({ data }) => data);
  const { busy, refusal, run } = useTask();
  const heading = useFocus<HTMLHeadingElement>();
  const refill = () =>
    run(() => call(api.POST('/v1/players/me/refill')).finally(() => queries.invalidateQueries()));

  return (
    <div className="account">
      <section className="panel stack wallet">
        <div className="row">
          <h1 ref={heading} tabIndex={-1}>
            <bdi>{player.name}</bdi>
          </h1>
          <dl className="totals" aria-live="polite">
            <div>
              <dt>Balance</dt>
              <dd data-testid="balance">{me.data ? money(me.data.balance) : '…'}</dd>
            </div>
            {me.data && toCents(me.data.atStake) > 0 && (
              <div>
                <dt>At stake</dt>
                <dd>{money(me.data.atStake)}</dd>
              </div>
            )}
          </dl>
          <div className="row">
            {me.data?.refillable && (
              <Button disabled={busy} onClick={refill}>
                Refill
              </Button>
            )}
            <Button look="quiet" onClick={() => logOut(token)}>
              Log out
            </Button>
          </div>
        </div>
        <Fault>{refusal?.message}</Fault>
        <LoadFault query={me} what="Your balance" />
        {entries && <BalanceChart entries={entries} />}
        <p className="muted small">
          One wallet serves all three games. The racecourse shows it in pounds, one for one. When it
          runs low and nothing is at stake, you can refill it here.
        </p>
      </section>
      <Sittings />
      <section className="panel stack">
        <h2>Ledger</h2>
        <Loading query={ledger} what="The ledger" />
        {entries && (
          <div className="scroller" role="group" aria-label="Ledger entries" tabIndex={0}>
            <Ledger entries={entries} />
          </div>
        )}
        <More query={ledger} />
      </section>
      <section className="panel row security" aria-label="Your account">
        <ChangePassword />
        <DeleteAccount name={player.name} />
      </section>
    </div>
  );
}
