import type { Session } from '../api/types';
import { count } from '../lib/format';
import { Button } from '../ui/Button';
import { type Entry, saveEntry } from './entries';

/** Tells an entrant what was done to them or for them. */
export function Notices({ entry, session: { entrant } }: { entry: Entry; session: Session }) {
  const { name, automaticActions = 0 } = entrant ?? {};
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
      {automaticActions > 0 && (
        <p className="notice in-page" role="alert">
          The betting had closed, so {count(automaticActions, 'bet')} this round{' '}
          {automaticActions === 1 ? 'was' : 'were'} made for you.
        </p>
      )}
    </>
  );
}
