import { useState } from 'react';
import { useLoad } from '../api/hooks';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Fault } from '../ui/Form';
import { type Checked, checkFairness } from './check';

export function FairnessButton({ session }: { session: Checked }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Check fairness
      </Button>
      {open && (
        <Dialog title="Was it fair?" onClose={() => setOpen(false)}>
          <Report session={session} />
        </Dialog>
      )}
    </>
  );
}

function Report({ session }: { session: Checked }) {
  const { data, refusal } = useLoad(session.id, () => checkFairness(session));
  return (
    <div className="stack" aria-live="polite">
      <Fault>{refusal?.message}</Fault>
      {!data && !refusal && <p className="muted">Checking…</p>}
      {data && (
        <>
          <ul className="checks">
            {data.findings.map(({ outcome, title, detail }) => (
              <li key={title} className={outcome}>
                <strong>{title}</strong>
                <p>{detail}</p>
              </li>
            ))}
          </ul>
          <dl className="proof small">
            <dt>Revealed seed</dt>
            <dd>
              <code>{data.serverSeed}</code>
            </dd>
            <dt>Its SHA-256</dt>
            <dd>
              <code>{data.hash}</code>
            </dd>
          </dl>
          <Button onClick={() => download(`${session.id}.json`, data.record)}>
            Download the record
          </Button>
        </>
      )}
    </div>
  );
}

function download(name: string, json: unknown): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(json, null, 2)], { type: 'application/json' }),
  );
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
