import type { RacesRound, RacesSession, Track } from '../api/types';
import { useFocus } from '../lib/browser';
import { count, money, toCents } from '../lib/format';
import { useStore } from '../lib/store';
import type { Table } from '../table/useTable';
import { OtherFault } from '../table/Wager';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Form';
import { LoadFault } from '../ui/Loading';
import { BigScreen } from './BigScreen';
import { Clearing } from './Course';
import { Tickets } from './Tickets';
import { chosenSpeed, type Playback, SPEEDS } from './usePlayback';

/** More than this are only counted. */
const TICKETS_SHOWN = 3;

interface Props {
  table: Table<RacesSession>;
  track: Track;
  round: RacesRound;
  playback: Playback;
}

/** What shows during a race. The race is already paid, so the balance is shown without its payout. */
export function Grandstand({ table, track, round, playback }: Props) {
  const { timeline, clock, finish } = playback;
  const { bets } = round;
  const speed = useStore(chosenSpeed);
  const section = useFocus<HTMLElement>();
  // Another table may have spent the payout from a shared wallet.
  const balance = Math.max(0, toCents(table.session.balance) - toCents(round.payout));
  return (
    <Clearing track={track}>
      <section className="panel" aria-label={`Race ${round.number}`} ref={section} tabIndex={-1}>
        {timeline.data && <BigScreen timeline={timeline.data} clock={clock} />}
        <LoadFault query={timeline} what="The race" />
        <OtherFault table={table} />
        <div className="at-stake">
          <p>
            <span className="muted">Balance</span>{' '}
            <strong data-testid="balance">{money(balance, '£')}</strong>
          </p>
          {bets.length > 1 && (
            <p>
              <span className="muted">{count(bets.length, 'bet')}</span>{' '}
              <strong>{money(round.wager, '£')}</strong>
            </p>
          )}
          {bets.length <= TICKETS_SHOWN && <Tickets label="Your bets" bets={bets} />}
        </div>
        {finish && (
          <div className="row playback">
            <Choice
              label="Speed"
              hideLabel
              options={SPEEDS}
              value={speed}
              onChange={chosenSpeed.set}
            />
            <Button onClick={finish}>Skip</Button>
            {table.session.actions.includes('start') && (
              <Button look="primary" disabled>
                Start race
              </Button>
            )}
          </div>
        )}
      </section>
    </Clearing>
  );
}
