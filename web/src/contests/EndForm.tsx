import { api, at, call } from '../api/client';
import { useTask } from '../api/queries';
import { Refusal } from '../api/refusal';
import type { Contest } from '../api/types';
import { Button } from '../ui/Button';
import { Fault, Form } from '../ui/Form';
import { END_ADVICE, useEnd } from './useEnd';
import { reasonOf } from './words';

/** Sets or moves the time at which a contest ends by itself. */
export function EndForm({ contest, onDone }: { contest: Contest; onDone: () => void }) {
  const { busy, refusal, run, dismiss } = useTask();
  const end = useEnd(contest.endsAt, dismiss);
  async function save() {
    const endsAt = end.read();
    if (!endsAt) throw new Refusal('Choose a date.');
    await call(api.PATCH('/v1/contests/{id}', { ...at(contest), body: { endsAt } }));
    onDone();
  }
  return (
    <Form className="stack" onSend={() => run(save)}>
      {end.fields}
      <Fault>{refusal?.about('endsAt') ? END_ADVICE : reasonOf(refusal)}</Fault>
      <Button look="primary" type="submit" disabled={busy}>
        Save
      </Button>
    </Form>
  );
}
