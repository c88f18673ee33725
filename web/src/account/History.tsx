import { api, call } from '../api/client';
import { usePages } from '../api/hooks';
import { chosenMode } from '../api/login';
import type { LedgerEntry } from '../api/types';
import { FairnessButton } from '../fairness/FairnessButton';
import { dateTime, money } from '../lib/format';
import { GAMES } from '../api/games';
import { Fault } from '../ui/Form';
import { More } from '../ui/More';
import { Net } from '../ui/Net';

export function Sittings() {
  const { first, rows, refusal, more } = usePages('sittings', (cursor) =>
    call(api.GET('/v1/players/me/sessions', { params: { query: { cursor } } })),
  );
  return (
    <section className="panel stack">
      <h2>Games</h2>
      <Fault>{refusal?.message}</Fault>
      {first && rows.length === 0 && <p className="muted">None yet.</p>}
      <ul className="sittings scroller">
        {rows.map((session) => (
          <li key={session.id}>
            <div>
              <strong>{GAMES[session.game].name}</strong>{' '}
              <Net amount={session.net} currency={GAMES[session.game].currency} />
              <p className="muted small">{dateTime(session.createdAt)}</p>
            </div>
            {session.mode === 'practice' ? (
              <span className="tag">Practice</span>
            ) : session.status === 'closed' ? (
              <FairnessButton session={session} />
            ) : (
              <a
                className="button quiet"
                href={`#/${session.game}`}
                onClick={() => chosenMode.set('ranked')}
              >
                Resume
              </a>
            )}
          </li>
        ))}
      </ul>
      <More onClick={more} />
    </section>
  );
}

export function Ledger({ entries }: { entries: readonly LedgerEntry[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th className="spare">When</th>
          <th>What</th>
          <th className="number">Amount</th>
          <th className="number">Balance</th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ id, kind, amount, balance, createdAt }) => (
          <tr key={id}>
            <td className="spare muted">{dateTime(createdAt)}</td>
            <td className="kind">{kind}</td>
            <td className="number">
              <Net amount={amount} />
            </td>
            <td className="number">{money(balance)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
