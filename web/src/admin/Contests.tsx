import { useState } from 'react';
import { at, bodyOf } from '../api/client';
import { GAMES } from '../api/games';
import { usePages, useTask } from '../api/queries';
import { count, dateTime } from '../lib/format';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Choice, Fault } from '../ui/Form';
import { admin, type AdminContest, change } from './client';
import { List } from './List';

const STATUSES = { all: 'All', waiting: 'Waiting', running: 'Running', finished: 'Finished' };

export function Contests() {
  const [filter, setFilter] = useState<keyof typeof STATUSES>('all');
  const status = filter === 'all' ? undefined : filter;
  const contests = usePages(['admin', 'contests', filter], (cursor) =>
    bodyOf(admin.GET('/v1/admin/contests', { params: { query: { status, cursor } } })),
  );
  const [ending, setEnding] = useState<AdminContest | null>(null);
  const { busy, refusal, run } = useTask();
  function end(contest: AdminContest) {
    setEnding(null);
    run(() => change(bodyOf(admin.POST('/v1/admin/contests/{id}/close', at(contest)))));
  }
  return (
    <section className="panel stack">
      <h2>Contests</h2>
      <Choice label="Status" hideLabel options={STATUSES} value={filter} onChange={setFilter} />
      <Fault>{refusal && `Ending the contest failed. ${refusal.message}`}</Fault>
      <List
        query={contests}
        what="The contests"
        empty={status ? `No contest is ${status}.` : 'There are no contests.'}
      >
        {(contest) => (
          <li key={contest.id}>
            <div>
              <strong>
                <bdi>{contest.name}</bdi>
              </strong>{' '}
              <span className="tag">{STATUSES[contest.status]}</span>
              <p className="muted small">
                {GAMES[contest.game].name} · {count(contest.entrants, 'entrant')} · by{' '}
                <bdi>{contest.organiser ?? 'a deleted account'}</bdi> ·{' '}
                {dateTime(contest.createdAt)}
              </p>
            </div>
            {contest.status !== 'finished' && (
              <Button
                look="quiet"
                aria-label={`End ${contest.name}`}
                aria-haspopup="dialog"
                disabled={busy}
                onClick={() => setEnding(contest)}
              >
                End
              </Button>
            )}
          </li>
        )}
      </List>
      {ending && (
        <Confirm
          title="End this contest?"
          no="Leave it"
          yes="End it"
          onNo={() => setEnding(null)}
          onYes={() => end(ending)}
        >
          <p>
            <bdi>{ending.name}</bdi> has {count(ending.entrants, 'entrant')}. It finishes now, and
            cannot be opened again.
          </p>
        </Confirm>
      )}
    </section>
  );
}
