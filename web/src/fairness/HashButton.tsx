import { DialogButton } from '../ui/DialogButton';

/** Shows the hash of the server's seed while that seed is still secret. */
export function HashButton({ hash }: { hash: string }) {
  const label = (
    <>
      Hash <code>{hash.slice(0, 4)}</code>
    </>
  );
  return (
    <DialogButton look="quiet" className="seed" label={label} title="The server's promise">
      <p className="muted">
        The server chose a secret seed for this game before your first move. When you leave, it
        reveals the seed, and <b>Check fairness</b> shows whether it has this hash.
      </p>
      <dl className="proof small">
        <dt>The SHA-256 of the seed</dt>
        <dd>
          <code>{hash}</code>
        </dd>
      </dl>
    </DialogButton>
  );
}
