import type { LedgerEntry } from '../api/types';
import { money, toCents } from '../lib/format';

/** The balance after each entry. `entries` are newest first, as the API lists them. */
export function BalanceChart({ entries }: { entries: readonly LedgerEntry[] }) {
  if (entries.length < 2) {
    return (
      <p className="waiting">
        Your balance is charted here once you play. Try <a href="#/slots">slots</a>,{' '}
        <a href="#/races">races</a> or <a href="#/poker">poker</a>.
      </p>
    );
  }
  const balances = entries.map(({ balance }) => toCents(balance)).reverse();
  const [low, high] = [Math.min(...balances), Math.max(...balances)];
  const line = balances
    .map(
      (cents, step) =>
        `${(step / (balances.length - 1)) * 100},${95 - ((cents - low) / (high - low || 1)) * 90}`,
    )
    .join(' ');
  const summary = `Your balance over the last ${entries.length} ledger entries`;
  return (
    <figure className="chart">
      <div className="axis" aria-hidden>
        <span>{money(high)}</span>
        <span>{money(Math.round((high + low) / 2))}</span>
        <span>{money(low)}</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`A chart between ${money(low)} and ${money(high)}`}
      >
        <linearGradient id="under-line" x2="0" y2="1">
          <stop stopColor="#f2c866" stopOpacity="0.35" />
          <stop offset="1" stopColor="#f2c866" stopOpacity="0" />
        </linearGradient>
        <path className="grid" d="M0 5h100M0 50h100M0 95h100" />
        <polygon points={`0,100 ${line} 100,100`} fill="url(#under-line)" />
        <polyline points={line} />
      </svg>
      <figcaption className="muted small">{summary}</figcaption>
    </figure>
  );
}
