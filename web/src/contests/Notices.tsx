import { useEffect } from 'react';
import type { Session } from '../api/types';
import { count } from '../lib/format';
import { Button } from '../ui/Button';
import { type Entry, saveEntry } from './entries';

interface Props {
  entry: Entry;
  session: Session;
}

/** Tells an entrant of changes that others made, such as a rename or an automatic bet. */
export function Notices({ entry, session }: Props) {
  const { name, automaticActions } = session.entrant ?? {};
  return (
    <>
      {entry.name && name && entry.name !== name && (
        <div className="notice in-page" role="alert">
          <p>
            The organiser has renamed you <bdi>{name}</bdi>.
          </p>
          <Button onClick={() => saveEntry({ ...entry, name })}>OK</Button>
        </div>
      )}
      {automaticActions !== undefined && <MissedRounds {...{ entry, session }} />}
      {!!automaticActions && (
        <p className="notice in-page" role="alert">
          The betting had closed, so {count(automaticActions, 'bet')} this round{' '}
          {automaticActions === 1 ? 'was' : 'were'} made for you.
        </p>
      )}
    </>
  );
}

/** The service counts only the latest round's automatic bets, and a locked phone can miss whole rounds. */
function MissedRounds({ entry, session: { round } }: Props) {
  const first = (entry.roundsSeen ?? 0) + 1;
  const last = (round?.number ?? 0) - 1;
  const hasSeenEnd = round?.number === first && 'status' in round && round.status === 'settled';
  useEffect(() => {
    if (hasSeenEnd) saveEntry({ ...entry, roundsSeen: first });
  }, [entry, first, hasSeenEnd]);
  if (last < first) return null;
  return (
    <div className="notice in-page" role="alert">
      <p>
        You missed the end of {first === last ? `round ${first}` : `rounds ${first} to ${last}`}.
        Any bet that you had not made in time was made for you.
      </p>
      <Button onClick={() => saveEntry({ ...entry, roundsSeen: last })}>OK</Button>
    </div>
  );
}
