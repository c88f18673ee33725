import { type Currency, money, toCents } from '../lib/format';

/** A gain or a loss: signed, and coloured to match. */
export function Net({ amount, currency }: { amount: string | number; currency?: Currency }) {
  const cents = typeof amount === 'string' ? toCents(amount) : amount;
  if (cents > 0) return <span className="gain">+{money(cents, currency)}</span>;
  return <span className={cents < 0 ? 'loss' : undefined}>{money(cents, currency)}</span>;
}
