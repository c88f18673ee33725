import { api, at, call } from '../api/client';
import { useTask } from '../api/queries';
import type { Contest } from '../api/types';
import { Button } from '../ui/Button';
import { Fault, Form } from '../ui/Form';
import { END_ADVICE, useEnd } from './useEnd';
import { reasonOf } from './words';

/** Sets, moves or removes the time at which a contest ends by itself. */
export function EndForm({ contest, onDone }: { contest: Contest; onDone: () => void }) {
  const { busy, refusal, run, dismiss } = useTask();
  const end = useEnd(contest.endsAt, dismiss);
  const save = (endsAt: string | null) =>
    call(api.PATCH('/v1/contests/{id}', { ...at(contest), body: { endsAt } })).then(onDone);
  return (
    <Form className="stack" onSend={() => run(() => save(end.read()))}>
      {end.fields}
      <Fault>{refusal?.about('endsAt') ? END_ADVICE : reasonOf(refusal)}</Fault>
      <div className="row">
        <Button look="primary" type="submit" disabled={busy}>
          Save
        </Button>
        {contest.endsAt && (
          <Button disabled={busy} onClick={() => run(() => save(null))}>
            Remove the deadline
          </Button>
        )}
      </div>
    </Form>
  );
}
