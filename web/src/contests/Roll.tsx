import { useState } from 'react';
import { api, atRound, call } from '../api/client';
import { usePages, useTask } from '../api/queries';
import type { ContestStanding } from '../api/types';
import { Button } from '../ui/Button';
import { Confirm } from '../ui/Confirm';
import { Fault, Field, Form } from '../ui/Form';
import { Loading, More } from '../ui/Loading';
import { nameOf, reasonOf } from './words';

const ENTRY = '/v1/contests/{id}/entries/{number}';

/** The entrants, to rename or remove. They are in order of arrival, which gives no result away. */
export function Roll({ id, onChange }: { id: string; onChange: () => void }) {
  const roll = usePages(['roll', id], (cursor) => {
    const params = { path: { id }, query: { cursor, limit: 100 } };
    return call(api.GET('/v1/contests/{id}/standings', { params }));
  });
  const rows = roll.data?.pages.flatMap(({ data }) => data) ?? [];
  const changed = () => {
    onChange();
    return roll.refetch();
  };
  return (
    <>
      <Loading query={roll} what="The entrants" />
      {roll.isSuccess && rows.length === 0 && <p className="muted">Nobody yet.</p>}
      <ul className="stack">
        {rows
          .toSorted((a, b) => a.number - b.number)
          .map((entrant) => (
            <Line key={entrant.number} {...{ id, entrant, changed }} />
          ))}
      </ul>
      <More query={roll} />
    </>
  );
}

interface LineProps {
  id: string;
  entrant: ContestStanding;
  changed: () => Promise<unknown>;
}

function Line({ id, entrant, changed }: LineProps) {
  const [doing, setDoing] = useState<'rename' | 'remove' | null>(null);
  const [name, setName] = useState(`Entrant ${entrant.number}`);
  const { busy, refusal, run } = useTask();
  const entry = atRound(id, entrant.number);
  const rename = async () => {
    await call(api.PATCH(ENTRY, { ...entry, body: { name } }));
    await changed();
    setDoing(null);
  };
  const remove = () => {
    setDoing(null);
    run(() => call(api.DELETE(ENTRY, entry)).then(changed));
  };
  return (
    <li>
      <div className="line">
        <p>
          <bdi>{nameOf(entrant)}</bdi>
        </p>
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
      <Fault>{refusal?.about('name') ?? reasonOf(refusal)}</Fault>
      {doing === 'remove' && (
        <Confirm
          title="Remove this entrant?"
          no="Keep them"
          yes="Remove them"
          onNo={() => setDoing(null)}
          onYes={remove}
        >
          <p>
            <bdi>{nameOf(entrant)}</bdi> loses their result, and can join again unless you lock the
            door.
          </p>
        </Confirm>
      )}
    </li>
  );
}
