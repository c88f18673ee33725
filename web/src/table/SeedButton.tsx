import { useRef, useState } from 'react';
import type { Refusal } from '../api/refusal';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/DialogButton';
import { Field, Form } from '../ui/Form';
import { useStartOver } from './useStartOver';
import type { Table } from './useTable';

interface Props {
  table: Table;
  seed: string;
  /** What a link to this game sets besides the seed. */
  linked?: Record<string, string>;
}

export const seedFault = (refusal: Refusal, typed: string): string =>
  refusal.about('seed')
    ? `“${typed}” is not a seed. A seed is a whole number that fits in 64 bits, such as 42.`
    : refusal.message;

export function SeedButton({ table, seed, linked }: Props) {
  const label = (
    <>
      Seed <code>{seed}</code>
    </>
  );
  const query = new URLSearchParams({ seed, ...linked }).toString();
  return (
    <DialogButton look="quiet" className="seed" label={label} title="The seed">
      <p className="muted">The same seed and the same moves give the same game, anywhere.</p>
      <SeedForm table={table} seed={seed} />
      <ShareLink link={new URL(`#/${table.session.game}?${query}`, location.href).href} />
    </DialogButton>
  );
}

function SeedForm({ table, seed }: Props) {
  const [typed, setTyped] = useState(seed);
  const { start, question, busy, refusal, dismiss } = useStartOver(table);
  return (
    <Form onSend={() => start({ seed: typed.trim() || undefined })}>
      <Field
        label="Seed"
        placeholder="Random"
        value={typed}
        onChange={(text) => {
          setTyped(text);
          dismiss();
        }}
        fault={refusal ? seedFault(refusal, typed) : undefined}
      >
        <Button look="primary" type="submit" disabled={busy}>
          Start over
        </Button>
      </Field>
      {question}
    </Form>
  );
}

function ShareLink({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState('');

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
