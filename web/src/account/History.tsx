import { api, call } from '../api/client';
import { GAMES } from '../api/games';
import { usePages } from '../api/queries';
import type { LedgerEntry } from '../api/types';
import { FairnessButton } from '../fairness/FairnessButton';
import { count, dateTime, money } from '../lib/format';
import { resumeRanked } from '../table/sessions';
import { Loading, More } from '../ui/Loading';
import { Net } from '../ui/Net';

export function Sittings() {
  const sittings = usePages(['sittings'], (cursor) =>
    call(api.GET('/v1/players/me/sessions', { params: { query: { cursor, played: 'true' } } })),
  );
  const rows = sittings.data?.pages.flatMap(({ data }) => data) ?? [];
  return (
    <section className="panel stack">
      <h2>Games</h2>
      <Loading query={sittings} what="Your games" />
      {sittings.isSuccess && rows.length === 0 && <p className="muted">None yet.</p>}
      <ul className="sittings scroller" aria-label="Games" tabIndex={0}>
        {rows.map((session) => (
          <li key={session.id}>
            <div>
              <strong>{GAMES[session.game].name}</strong> <Net amount={session.net} />
              <p className="muted small">
                {dateTime(session.createdAt)} · {count(session.rounds, 'round')}
              </p>
            </div>
            {session.mode === 'practice' ? (
              <span className="tag">Practice</span>
            ) : session.mode === 'contest' ? (
              <a className="button quiet" href="#/contests">
                Contest
              </a>
            ) : session.status === 'closed' ? (
              <FairnessButton session={session} currency="$" />
            ) : (
              <a
                className="button quiet"
                href={`#/${session.game}`}
                onClick={() => resumeRanked(session)}
              >
                Resume
              </a>
            )}
          </li>
        ))}
      </ul>
      <More query={sittings} />
    </section>
  );
}

function describeEntry({ id, kind, game }: LedgerEntry): string {
  if (game) return `${GAMES[game].name} ${kind}`;
  return id.endsWith('_1') ? 'Welcome grant' : 'Refill';
}

export function Ledger({ entries }: { entries: readonly LedgerEntry[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th className="wide">What</th>
          <th className="number">Amount</th>
          <th className="number">Balance</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.id}>
            <td className="wide">
              {describeEntry(entry)}
              <p className="muted small">{dateTime(entry.createdAt)}</p>
            </td>
            <td className="number">
              <Net amount={entry.amount} />
            </td>
            <td className="number">{money(entry.balance)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
