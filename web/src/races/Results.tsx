import type { RacesRound } from '../api/types';
import { useFocus } from '../lib/browser';
import { money, ordinal, toCents } from '../lib/format';
import { Net } from '../ui/Net';
import { Portrait } from './BigScreen';
import { Tickets } from './Tickets';

export function describeRace({ number, results, bets, payout }: RacesRound): string {
  const order = results.map(({ position, horse }) => `${ordinal(position)} ${horse}`).join(', ');
  return `Race ${number}: ${order}.${bets.length > 0 ? ` You are paid ${money(payout, '£')}.` : ''}`;
}

export function Results({ round, focus }: { round: RacesRound; focus: boolean }) {
  const heading = useFocus<HTMLHeadingElement>(focus);
  const { number, results, bets, payout, net } = round;
  return (
    <section className="results">
      <h2 ref={heading} tabIndex={-1}>
        Race {number} result
      </h2>
      <ol aria-label="Results">
        {results.map(({ position, horse }) => (
          <li key={horse}>
            <Portrait name={horse} />
            <span>
              <b>{ordinal(position)}</b> {horse}
            </span>
          </li>
        ))}
      </ol>
      {bets.length > 0 && (
        <p>
          {toCents(payout) > 0 ? `You are paid ${money(payout, '£')}.` : 'No luck this time.'} Net{' '}
          <Net amount={net} currency="£" />.
        </p>
      )}
      <Tickets
        label="Your winning bets"
        bets={bets.filter((bet) => toCents(bet.payout) > 0)}
        stub={(bet) => <span className="paid"> paid {money(bet.payout, '£')}</span>}
      />
    </section>
  );
}

/** Stands where the result will, before the first race. */
export function Welcome() {
  return (
    <section className="results welcome">
      <h2>They are on the line</h2>
      <p className="muted">
        Place your bets before the race. One that comes in pays your wager times its odds.
      </p>
    </section>
  );
}
