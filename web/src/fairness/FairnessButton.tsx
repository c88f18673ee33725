import { useQuery } from '@tanstack/react-query';
import { download } from '../lib/browser';
import { sha256 } from '../lib/crypto';
import type { Currency } from '../lib/format';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/DialogButton';
import { Loading } from '../ui/Loading';
import { checkCommitment, type Checked, checkRounds, type GameRecord, readRecord } from './check';
import { hashSeen } from './hashes';

interface Props {
  session: Checked;
  currency: Currency;
}

export function FairnessButton(props: Props) {
  return (
    <DialogButton label="Check fairness" title="Was it fair?">
      <Check {...props} />
    </DialogButton>
  );
}

function Check({ session, currency }: Props) {
  const record = useQuery({ queryKey: ['record', session.id], queryFn: () => readRecord(session) });
  return (
    <div className="stack" aria-live="polite">
      <Loading query={record} what="The record" />
      {record.data && <Report {...{ session, currency }} record={record.data} />}
    </div>
  );
}

function Report({ session, currency, record }: Props & { record: GameRecord }) {
  const replay = useQuery({
    queryKey: ['replay', session.id],
    queryFn: () => checkRounds(session, record, currency),
  });
  const serverSeed = record.fairness?.serverSeed ?? '';
  const hash = sha256(serverSeed);
  const findings = [checkCommitment(hash, hashSeen(session.id)), replay.data ?? []].flat();
  return (
    <>
      <ul className="checks">
        {findings.map(({ outcome, title, detail }) => (
          <li key={title} className={outcome}>
            <strong>{title}</strong>
            <p>{detail}</p>
          </li>
        ))}
      </ul>
      <Loading query={replay} what="The replay" />
      <dl className="proof small">
        <dt>Revealed seed</dt>
        <dd>
          <code>{serverSeed}</code>
        </dd>
        <dt>Its SHA-256, to compare with the hash that the table showed</dt>
        <dd>
          <code>{hash}</code>
        </dd>
      </dl>
      <Button onClick={() => download(`${session.id}.json`, asFile(record))}>
        Download the record
      </Button>
    </>
  );
}

const asFile = (json: unknown) =>
  new Blob([JSON.stringify(json, null, 2)], { type: 'application/json' });
