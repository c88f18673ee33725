import { useFields } from '../account/useFields';
import { useTask } from '../api/queries';
import { Refusal } from '../api/refusal';
import { useStore } from '../lib/store';
import { Button } from '../ui/Button';
import { Fault, Field, Form } from '../ui/Form';
import { adminToken, loadToday, tokenExpired } from './client';

const WRONG =
  'This is not the admin token. Ten wrong ones in a minute lock this address out, except for browsers that have been let in before.';

export function TokenForm() {
  const { busy, refusal, run, dismiss } = useTask();
  const [typed, field] = useFields({ token: '' }, dismiss);
  const expired = useStore(tokenExpired);
  async function unlock() {
    const token = typed.token.trim();
    tokenExpired.set(false);
    if (token === '') throw new Refusal('Enter the admin token.');
    if (/[^!-~]/.test(token)) {
      throw new Refusal('An admin token has only ASCII letters, digits and signs, and no spaces.');
    }
    await loadToday({ Authorization: `Bearer ${token}` });
    adminToken.set(token);
  }
  return (
    <Form className="panel narrow stack" onSend={() => run(unlock)}>
      <h1>Administration</h1>
      <p className="muted">
        Enter the server's <code>ADMIN_TOKEN</code>. Only this tab keeps it.
      </p>
      <Fault>{expired && 'The server no longer takes the token that this tab had.'}</Fault>
      <Field
        label="Admin token"
        type="password"
        {...field('token')}
        fault={refusal?.code === 'unauthenticated' ? WRONG : refusal?.message}
      />
      <Button look="primary" type="submit" disabled={busy}>
        Unlock
      </Button>
    </Form>
  );
}
