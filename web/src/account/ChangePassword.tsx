import { useState } from 'react';
import { api, call } from '../api/client';
import { useTask } from '../api/queries';
import type { Refusal } from '../api/refusal';
import { useFocus } from '../lib/browser';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/DialogButton';
import { Fault, Field, Form } from '../ui/Form';
import { useFields } from './useFields';
import { newPasswordFault } from './words';

export function ChangePassword() {
  return (
    <DialogButton label="Change password" title="Change your password">
      <PasswordForm />
    </DialogButton>
  );
}

function PasswordForm() {
  const { busy, refusal, run, dismiss } = useTask();
  const [body, field] = useFields({ current: '', password: '' }, dismiss);
  const [changed, setChanged] = useState(false);
  const news = useFocus<HTMLParagraphElement>(changed);
  if (changed) {
    return (
      <p ref={news} tabIndex={-1}>
        Your password is changed, and your other devices are logged out.
      </p>
    );
  }
  async function change() {
    await call(api.PUT('/v1/players/me/password', { body }));
    setChanged(true);
  }
  const currentFault = refusal ? faultOfCurrent(refusal, body.current) : undefined;
  const newFault = newPasswordFault(refusal);
  return (
    <Form className="stack" onSend={() => run(change)}>
      <Field
        label="Current password"
        type="password"
        autoComplete="current-password"
        {...field('current')}
        fault={currentFault}
      />
      <Field
        label="New password"
        type="password"
        autoComplete="new-password"
        {...field('password')}
        fault={newFault}
      />
      <Fault>{!currentFault && !newFault && refusal?.message}</Fault>
      <Button look="primary" type="submit" disabled={busy}>
        Save the new password
      </Button>
    </Form>
  );
}

function faultOfCurrent(refusal: Refusal, typed: string): string | undefined {
  if (typed === '') return 'Enter your current password.';
  if (refusal.code !== 'invalid_credentials' && !refusal.about('current')) return undefined;
  return refusal.afterRetry
    ? 'The connection broke, and this is not your password now. The new one may already be in use.'
    : 'This is not your current password.';
}
