import type { SlotsRules } from '../api/types';
import { classes, money, percent, range, toCents } from '../lib/format';
import { ReelSymbol } from './ReelSymbol';

export function PayTable({ rules, matches }: { rules: SlotsRules; matches?: number }) {
  const paying = rules.payTable.filter(({ pays }) => pays > 0);
  return (
    <section className="panel stack">
      <h2>Pay table</h2>
      <ul className="pulls">
        {paying
          .toSorted((a, b) => b.matches - a.matches)
          .map((line) => (
            <li key={line.matches} className={classes(line.matches === matches && 'lit')}>
              <span className="symbols">
                {range(3).map((reel) =>
                  reel < line.matches ? (
                    <ReelSymbol key={reel} name={line.matches === 3 ? 'Bells' : 'Cherries'} />
                  ) : (
                    <i key={reel} />
                  ),
                )}
              </span>
              <span>Any {line.matches} alike</span>
              <strong>{line.pays}×</strong>
            </li>
          ))}
      </ul>
      <p className="muted small">
        Wager from {money(rules.minWager)} to {money(rules.maxWager)}. The machine returns{' '}
        {percent(rules.returnToPlayer)} on average, and says goodbye once you are more than{' '}
        {money(Math.abs(toCents(rules.lossLimit)))} down.
      </p>
    </section>
  );
}
