import { useState } from 'react';
import { api, atRound, call } from '../api/client';
import { useTask } from '../api/queries';
import type { ContestStanding } from '../api/types';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Fault, Field, Form } from '../ui/Form';
import { nameOf, nicknameFault, reasonOf } from './words';

const ENTRY = '/v1/contests/{id}/entries/{number}';

interface Props {
  id: string;
  entrant: ContestStanding;
  changed: () => Promise<unknown>;
}

/** The organiser's buttons that rename or remove one entrant. */
export function EntrantTools({ id, entrant, changed }: Props) {
  const [doing, setDoing] = useState<'rename' | 'remove' | null>(null);
  const [name, setName] = useState(`Entrant ${entrant.number}`);
  const { busy, refusal, run } = useTask();
  const entry = atRound(id, entrant.number);
  const rename = async () => {
    await call(api.PATCH(ENTRY, { ...entry, body: { name: name.trim() } }));
    await changed();
    setDoing(null);
  };
  const remove = () => {
    setDoing(null);
    run(() => call(api.DELETE(ENTRY, entry)).then(changed));
  };
  const otherFault = refusal?.code === 'not_found' ? 'This entrant has gone.' : reasonOf(refusal);
  return (
    <>
      <div className="row">
        <Button look="quiet" onClick={() => setDoing(doing ? null : 'rename')}>
          Rename
        </Button>
        <Button look="quiet" disabled={busy} onClick={() => setDoing('remove')}>
          Remove
        </Button>
      </div>
      {doing === 'rename' && (
        <Form onSend={() => run(rename)}>
          <Field label="New nickname" autoFocus value={name} onChange={setName}>
            <Button type="submit" disabled={busy}>
              Save
            </Button>
          </Field>
        </Form>
      )}
      <Fault>{nicknameFault(refusal, name) ?? otherFault}</Fault>
      {doing === 'remove' && (
        <Confirm
          title="Remove this entrant?"
          no="Keep them"
          yes="Remove them"
          onNo={() => setDoing(null)}
          onYes={remove}
        >
          <p>
            <bdi>{nameOf(entrant)}</bdi> loses their result, and can join again unless you lock
            joining.
          </p>
        </Confirm>
      )}
    </>
  );
}
