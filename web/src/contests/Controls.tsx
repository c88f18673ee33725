import { useState } from 'react';
import { api, at, call } from '../api/client';
import { useTask } from '../api/queries';
import type { Contest } from '../api/types';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Dialog } from '../ui/Dialog';
import { DialogButton } from '../ui/DialogButton';
import { Fault } from '../ui/Form';
import { EndForm } from './EndForm';
import { advance, downloadStandings } from './requests';
import { EntrantList } from './EntrantList';
import { HOME } from './words';

interface Props {
  contest: Contest;
  refresh: () => void;
  /** They stay mounted through a race, so that an open dialog stays open. */
  hidden: boolean;
}

function nextStep({ status, pace, round }: Contest): string | null {
  if (status === 'waiting') return 'Start';
  if (status === 'finished' || pace === 'own') return null;
  if (!round || !('street' in round)) return 'Run the race';
  const cards = { preflop: 'Show the flop', flop: 'Show the turn', turn: 'Show the river' };
  return round.street === 'river' ? 'Deal' : cards[round.street];
}

export function Controls({ contest, refresh, hidden }: Props) {
  const { joinable, status } = contest;
  const { busy, refusal, run } = useTask();
  const [asking, setAsking] = useState<'deadline' | 'end' | 'delete' | null>(null);
  const next = nextStep(contest);
  const late = refusal?.code === 'action_not_allowed';
  const lock = () =>
    call(api.PATCH('/v1/contests/{id}', { ...at(contest), body: { joinable: !joinable } }));
  const end = () => call(api.POST('/v1/contests/{id}/close', at(contest)));
  const erase = async () => {
    await call(api.DELETE('/v1/contests/{id}', at(contest)));
    location.replace(HOME);
  };
  const answer = (work: () => Promise<unknown>) => ({
    no: 'Keep it',
    onNo: () => setAsking(null),
    onYes() {
      setAsking(null);
      run(work);
    },
  });
  return (
    <section className="row controls" aria-label="Controls" hidden={hidden}>
      <DialogButton look="quiet" label="Entrants" title="Entrants">
        <EntrantList contest={contest} racing={hidden} onChange={refresh} />
      </DialogButton>
      {status !== 'finished' && (
        <>
          <Button look="quiet" disabled={busy} onClick={() => run(lock)}>
            {joinable ? 'Lock' : 'Unlock'}
          </Button>
          <Button look="quiet" onClick={() => setAsking('deadline')}>
            Deadline
          </Button>
          <Button look="quiet" disabled={busy} onClick={() => setAsking('end')}>
            End
          </Button>
        </>
      )}
      <Button look="quiet" disabled={busy} onClick={() => run(() => downloadStandings(contest))}>
        Download the standings
      </Button>
      <Button look="quiet" disabled={busy} onClick={() => setAsking('delete')}>
        Delete
      </Button>
      <Fault>{late ? 'The contest had already moved on.' : refusal?.message}</Fault>
      {next && (
        <Button look="primary" disabled={busy} onClick={() => run(() => advance(contest))}>
          {next}
        </Button>
      )}
      {asking === 'deadline' && (
        <Dialog title="When does it end?" onClose={() => setAsking(null)}>
          <EndForm contest={contest} onDone={() => setAsking(null)} />
        </Dialog>
      )}
      {asking === 'end' && (
        <Confirm title="End the contest now?" yes="End it" {...answer(end)}>
          <p>Race bets are refunded, and a poker round in progress is forfeited.</p>
        </Confirm>
      )}
      {asking === 'delete' && (
        <Confirm title="Delete the contest?" yes="Delete it" {...answer(erase)}>
          <p>Its standings and every entrant’s record are erased for good.</p>
        </Confirm>
      )}
    </section>
  );
}
