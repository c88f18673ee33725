import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { allPages, api, call } from '../api/client';
import { login, loginNotice } from '../api/login';
import { useTask } from '../api/queries';
import { Refusal } from '../api/refusal';
import { count } from '../lib/format';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/DialogButton';
import { Fault, Field, Form } from '../ui/Form';
import { LoadFault } from '../ui/Loading';

export function DeleteAccount({ name }: { name: string }) {
  return (
    <DialogButton label="Delete account" title="Delete your account?">
      <DeleteForm name={name} />
    </DialogButton>
  );
}

async function erase(): Promise<void> {
  try {
    await call(api.DELETE('/v1/players/me'));
    login.set(null);
    loginNotice.set('Your account has been deleted.');
  } catch (error) {
    const refusal = Refusal.from(error);
    if (refusal.code !== 'unauthenticated' || !refusal.afterRetry) throw refusal;
    loginNotice.set(
      'The connection broke, and your login has ended since. If you cannot log in, your account has been deleted.',
    );
  }
}

function DeleteForm({ name }: { name: string }) {
  const [typed, setTyped] = useState('');
  const { busy, refusal, run } = useTask();
  const confirmed = typed.trim().toLowerCase() === 'delete';
  return (
    <Form className="stack" onSend={() => confirmed && run(erase)}>
      <p>
        This erases <bdi>{name}</bdi> for good: the wallet, the games, the ledger and every place on
        the leaderboards. Any contest that you organise ends for all its entrants.
      </p>
      <UnfinishedContests />
      <Field
        label="Type “delete” to confirm"
        autoCapitalize="none"
        value={typed}
        onChange={setTyped}
      />
      <Fault>{refusal?.message}</Fault>
      <Button type="submit" className="danger" disabled={busy || !confirmed}>
        Delete for good
      </Button>
    </Form>
  );
}

function UnfinishedContests() {
  const contests = useQuery({
    queryKey: ['all contests'],
    queryFn: () => allPages((query) => api.GET('/v1/players/me/contests', { params: { query } })),
  });
  // Only its organiser is given a contest's code.
  const ending = contests.data?.filter(({ code, status }) => code && status !== 'finished') ?? [];
  if (ending.length === 0) return <LoadFault query={contests} what="Your contests" />;
  return (
    <ul className="fault" aria-label="Contests that would end">
      {ending.map(({ id, name, entrants }) => (
        <li key={id}>
          This ends <bdi>{name}</bdi>, which has {count(entrants, 'entrant')}.
        </li>
      ))}
    </ul>
  );
}
