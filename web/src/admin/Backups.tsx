import { type ReactNode, useState } from 'react';
import { bodyOf } from '../api/client';
import { useTask } from '../api/queries';
import { Refusal } from '../api/refusal';
import { download } from '../lib/browser';
import { count } from '../lib/format';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { admin, change } from './client';

export function Backups() {
  return (
    <section className="panel stack">
      <h2>Backup and audit</h2>
      <Job label="Download a backup" failure="No backup was saved." work={backUp}>
        It holds password hashes and secret seeds, so keep it safe.
      </Job>
      <Job label="Run the audit" failure="The audit did not finish." work={audit}>
        It recomputes every balance and standing, while play goes on.
      </Job>
    </section>
  );
}

interface JobProps {
  label: string;
  failure: string;
  work: () => Promise<ReactNode>;
  children: ReactNode;
}

function Job({ label, failure, work, children }: JobProps) {
  const [result, setResult] = useState<ReactNode>(null);
  const { busy, refusal, run } = useTask();
  return (
    <div className="deed">
      <Button disabled={busy} onClick={() => run(() => change(work()).then(setResult))}>
        {label}
      </Button>
      <p className="muted small">{children}</p>
      <div role="status">{busy ? 'Working. Keep this page open…' : !refusal && result}</div>
      <Fault>{refusal && `${failure} ${refusal.message}`}</Fault>
    </div>
  );
}

/** The file is saved only once all of it is here. */
async function backUp(): Promise<ReactNode> {
  const stream = await bodyOf(admin.GET('/v1/admin/export', { parseAs: 'stream' }));
  const file = await new Response(stream).blob().catch(() => null);
  if (!file || !(await isWhole(file))) throw new Refusal('The download was cut short.');
  const name = `trifecta-${new Date().toISOString().slice(0, 10)}.jsonl`;
  download(name, file);
  return `Downloaded ${name} (${Math.ceil(file.size / 1000).toLocaleString('en')} KB).`;
}

/** A proxy can pass a broken connection on as a clean end, so look for the export's last line. */
const isWhole = async (file: Blob) => /\n\{"end":.*\}\n$/.test(await file.slice(-1000).text());

async function audit(): Promise<ReactNode> {
  const { clean, players, gameSessions, differenceCount, differences } = await bodyOf(
    admin.POST('/v1/admin/audit'),
  );
  const checked = `${count(players, 'player')} and ${count(gameSessions, 'game session')}`;
  if (clean) return `Clean: ${checked} agree with the logs.`;
  return (
    <>
      <p className="fault">
        Found {count(differenceCount, 'difference')} in {checked}.
        {differenceCount > differences.length && ` These are the first ${differences.length}.`}
      </p>
      <ul className="scroller" aria-label="Differences" tabIndex={0}>
        {differences.map((difference, index) => (
          <li key={index}>{difference}</li>
        ))}
      </ul>
    </>
  );
}
