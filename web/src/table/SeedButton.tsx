import { useRef, useState } from 'react';
import { useTask } from '../api/hooks';
import type { Session } from '../api/types';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Field, Form } from '../ui/Form';
import type { Table } from './useTable';

interface Props {
  table: Table;
  seed: string;
}

export function SeedButton({ table, seed }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" className="seed" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Seed <code>{seed}</code>
      </Button>
      {open && (
        <Dialog title="The seed" onClose={() => setOpen(false)}>
          <p className="muted">The same seed and the same moves give the same game, anywhere.</p>
          <SeedForm table={table} seed={seed} />
          <ShareLink session={table.session} seed={seed} />
        </Dialog>
      )}
    </>
  );
}

function SeedForm({ table, seed }: Props) {
  const [typed, setTyped] = useState(seed);
  const { busy, refusal, run } = useTask();
  const restart = () =>
    run(async () => table.show(await table.reopen({ seed: typed.trim() || undefined })));
  return (
    <Form onSend={restart}>
      <Field
        label="Seed"
        placeholder="Random"
        value={typed}
        onChange={setTyped}
        fault={refusal?.message}
      >
        <Button look="primary" type="submit" disabled={busy || table.busy}>
          Start over
        </Button>
      </Field>
    </Form>
  );
}

function ShareLink({ session, seed }: { session: Session; seed: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState('');
  const odds = 'oddsRule' in session ? `&odds=${session.oddsRule}` : '';
  const link = new URL(`#/${session.game}?seed=${seed}${odds}`, location.href).href;

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setNote('Copied.');
    } catch {
      field.current?.select();
      setNote('The link is selected: copy it from there.');
    }
  }
  return (
    <div>
      <Field label="Link to this game" ref={field} value={link} readOnly>
        <Button onClick={() => void copy()}>Copy</Button>
      </Field>
      <p className="muted small" role="status">
        {note}
      </p>
    </div>
  );
}
