import { useState } from 'react';
import { useFields } from '../account/useFields';
import { nameFault } from '../account/words';
import { at, bodyOf } from '../api/client';
import { useTask } from '../api/queries';
import { bringIntoView } from '../lib/browser';
import { dateTime } from '../lib/format';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Fault, Field, Form } from '../ui/Form';
import { admin, type AdminPlayer, change } from './client';

export function PlayerDialog({ first, onClose }: { first: AdminPlayer; onClose: () => void }) {
  const [player, setPlayer] = useState(first);
  const { busy, refusal, run, dismiss } = useTask();
  const [typed, field] = useFields({ name: first.name }, dismiss);
  const name = typed.name.trim();
  const { suspended } = player;
  const patch = (body: { name: string } | { suspended: boolean }) =>
    run(() =>
      change(bodyOf(admin.PATCH('/v1/admin/players/{id}', { ...at(player), body }))).then(
        setPlayer,
      ),
    );
  const fault = nameFault(refusal, name);
  return (
    <Dialog title={player.name} onClose={onClose}>
      <p className="muted small">
        <code>{player.id}</code> in the request log
      </p>
      <Form className="deed" onSend={() => patch({ name })}>
        <Field label="New name" {...field('name')} fault={fault}>
          <Button type="submit" disabled={busy || name === player.name}>
            Rename
          </Button>
        </Field>
        <p className="muted small">Tell the player, who logs in by it. The old name is retired.</p>
      </Form>
      <div className="deed">
        <Button
          className={suspended ? undefined : 'danger'}
          disabled={busy}
          onClick={() => patch({ suspended: !suspended })}
        >
          {suspended ? 'Restore' : 'Suspend'}
        </Button>
        <p className="muted small" aria-live="polite">
          {suspended
            ? 'Suspended now. Restoring brings everything back.'
            : 'A suspended player cannot log in or play, and is on no board.'}
        </p>
      </div>
      <Fault>{!fault && refusal?.message}</Fault>
      <ResetCode player={player} />
    </Dialog>
  );
}

function ResetCode({ player }: { player: AdminPlayer }) {
  const [given, setGiven] = useState<{ code: string; expiresAt: string } | null>(null);
  const { busy, refusal, run } = useTask();
  async function give() {
    setGiven(null);
    setGiven(await change(bodyOf(admin.POST('/v1/admin/players/{id}/reset', at(player)))));
  }
  return (
    <div className="deed">
      <Button disabled={busy} onClick={() => run(give)}>
        {given ? 'Replace this code' : 'Give a reset code'}
      </Button>
      <Fault>{refusal?.message}</Fault>
      {given ? (
        <div className="proof" role="status" ref={bringIntoView}>
          <code className="reset-code">{given.code}</code>
          <p className="small">
            It is shown only now, and works once, until {dateTime(given.expiresAt)}. Tell the player
            to choose “Log in”, then “Forgot your password?”, and to enter the name{' '}
            <bdi>{player.name}</bdi>, this code and a new password.
            {player.suspended && ' It works only once the player is restored.'}
          </p>
        </div>
      ) : (
        <p className="muted small">For a forgotten password. It replaces any earlier code.</p>
      )}
    </div>
  );
}
