import { useState } from 'react';
import { api, call } from '../api/client';
import { useLoad, usePages, useTask } from '../api/hooks';
import { type Login, login } from '../api/login';
import { useFocus } from '../lib/browser';
import { money } from '../lib/format';
import { useStore } from '../lib/store';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { More } from '../ui/More';
import { BalanceChart } from './BalanceChart';
import { Ledger, Sittings } from './History';
import { LoginForm } from './LoginForm';
import './account.css';

export function AccountPage() {
  const player = useStore(login)?.player;
  return player ? <Account key={player.id} player={player} /> : <LoginForm />;
}

function Account({ player }: Pick<Login, 'player'>) {
  const [refills, setRefills] = useState(0);
  const key = `after ${refills} refills`;
  const me = useLoad(key, () => call(api.GET('/v1/players/me')));
  const ledger = usePages(key, (cursor) =>
    call(api.GET('/v1/players/me/ledger', { params: { query: { cursor, limit: 100 } } })),
  );
  const { busy, refusal, run } = useTask();
  const heading = useFocus<HTMLHeadingElement>();
  const refill = () =>
    run(() => call(api.POST('/v1/players/me/refill')).then(() => setRefills(refills + 1)));
  const logOut = () =>
    run(() => call(api.DELETE('/v1/tokens/current')).then(() => login.set(null)));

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
          </dl>
          <div className="row">
            <Button disabled={busy} onClick={refill}>
              Refill
            </Button>
            <Button look="quiet" disabled={busy} onClick={logOut}>
              Log out
            </Button>
          </div>
        </div>
        <Fault>{(refusal ?? me.refusal ?? ledger.refusal)?.message}</Fault>
        <BalanceChart entries={ledger.rows} />
      </section>
      <Sittings />
      <section className="panel stack">
        <h2>Ledger</h2>
        <div className="scroller" role="group" aria-label="Ledger entries" tabIndex={0}>
          <Ledger entries={ledger.rows} />
        </div>
        <More onClick={ledger.more} />
      </section>
    </div>
  );
}
