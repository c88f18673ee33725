import { useState } from 'react';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { claimEntry, type Entry, forgetEntry } from './entries';
import { playLink } from './words';

/** An entry saved in this browser, which the visitor can resume or, as a guest, forget. */
export function SavedEntry({ entry }: { entry: Entry }) {
  const [asking, setAsking] = useState(false);
  return (
    <div className="saved-place">
      <a
        className="button accent"
        href={playLink(entry.contestId)}
        onClick={() => claimEntry(entry)}
      >
        <span>
          Continue as <bdi>{entry.name}</bdi>
        </span>
      </a>
      {entry.playerId === null && (
        <Button look="quiet" onClick={() => setAsking(true)}>
          Give up
        </Button>
      )}
      {asking && (
        <Confirm
          title="Give up this place?"
          no="Keep it"
          yes="Give it up"
          onNo={() => setAsking(false)}
          onYes={() => forgetEntry(entry)}
        >
          <p>
            This browser forgets it, and nobody can play as <bdi>{entry.name}</bdi> again. The
            result so far stays in the standings.
          </p>
        </Confirm>
      )}
    </div>
  );
}
