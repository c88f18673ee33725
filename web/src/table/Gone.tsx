import { useFocus } from '../lib/browser';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { useStartOver } from './useStartOver';
import type { Table } from './useTable';

/** Takes the place of a table whose game session the service no longer has. */
export function Gone({ table }: { table: Table }) {
  const heading = useFocus<HTMLHeadingElement>();
  const { startUnasked, busy, refusal } = useStartOver(table);
  return (
    <section className="panel narrow stack">
      <h2 ref={heading} tabIndex={-1}>
        This game is no longer on the server
      </h2>
      <p className="muted">
        It may have been left for too long, or the server may have been reset.
      </p>
      <Fault>{refusal?.message}</Fault>
      <Button look="primary" disabled={busy} onClick={() => startUnasked()}>
        Start a new game
      </Button>
    </section>
  );
}
