import { useTask } from '../api/queries';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/DialogButton';
import { Fault, Field, Form } from '../ui/Form';
import { resetPassword } from './signIn';
import { useFields } from './useFields';
import { nameFault, newPasswordFault } from './words';

export function ResetPassword({ name }: { name: string }) {
  return (
    <DialogButton look="quiet" label="Forgot your password?" title="Set a new password">
      <ResetForm name={name} />
    </DialogButton>
  );
}

function ResetForm({ name }: { name: string }) {
  const { busy, refusal, run, dismiss } = useTask();
  const [typed, field] = useFields({ name, code: '', password: '' }, dismiss);
  const body = { ...typed, name: typed.name.trim() };
  const faults = { name: nameFault(refusal, body.name), password: newPasswordFault(refusal) };
  return (
    <Form className="stack" onSend={() => run(() => resetPassword(body))}>
      <p className="muted">Ask whoever runs this server for a reset code. It is good for a day.</p>
      <Field
        label="Name"
        autoComplete="username"
        autoCapitalize="none"
        {...field('name')}
        fault={faults.name}
      />
      <Field label="Reset code" autoComplete="one-time-code" {...field('code')} />
      <Field
        label="New password"
        type="password"
        autoComplete="new-password"
        {...field('password')}
        fault={faults.password}
      />
      <Fault>{!faults.name && !faults.password && refusal?.message}</Fault>
      <Button look="primary" type="submit" disabled={busy}>
        Save and log in
      </Button>
    </Form>
  );
}
