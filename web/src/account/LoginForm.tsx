import { useState } from 'react';
import { useTask } from '../api/queries';
import type { Refusal } from '../api/refusal';
import { Button } from '../ui/Button';
import { Choice, Fault, Field, Form } from '../ui/Form';
import { ResetPassword } from './ResetPassword';
import { logIn, register } from './signIn';
import { useFields } from './useFields';
import { nameFault, newPasswordFault } from './words';

const WAYS_IN = { logIn: 'Log in', register: 'Register' };

export function LoginForm() {
  const [way, setWay] = useState<keyof typeof WAYS_IN>('logIn');
  const { busy, refusal, run, dismiss } = useTask();
  const [typed, field] = useFields({ name: '', password: '', code: '' }, dismiss);
  // We learn that this server needs a registration code only when it refuses.
  const [needsCode, setNeedsCode] = useState(false);
  if (!needsCode && refusal?.code === 'invalid_registration_code') setNeedsCode(true);
  const isNew = way === 'register';
  // A phone's keyboard puts a space after a word.
  const credentials = { name: typed.name.trim(), password: typed.password };
  const faults = refusal ? faultsOf(refusal, credentials, isNew) : {};
  const send = () =>
    isNew ? register({ ...credentials, code: typed.code || undefined }) : logIn(credentials);

  return (
    <div className="panel narrow stack">
      <Form className="stack" onSend={() => run(send)}>
        <h1>{isNew ? 'Take a seat' : 'Welcome back'}</h1>
        <p className="muted">
          Players have one wallet for all three games, and a place on the leaderboards.
        </p>
        <Choice
          label="Log in or register"
          hideLabel
          options={WAYS_IN}
          value={way}
          disabled={busy}
          onChange={(chosen) => {
            setWay(chosen);
            dismiss();
          }}
        />
        <Field
          label="Name"
          autoComplete="username"
          autoCapitalize="none"
          {...field('name')}
          fault={faults.name}
        />
        <Field
          label="Password"
          type="password"
          autoComplete={isNew ? 'new-password' : 'current-password'}
          {...field('password')}
          fault={faults.password}
        />
        {isNew && needsCode && (
          <Field label="Registration code" autoFocus {...field('code')} fault={faults.code} />
        )}
        <Fault>{!Object.values(faults).some(Boolean) && refusal?.message}</Fault>
        <Button look="primary" type="submit" disabled={busy}>
          {WAYS_IN[way]}
        </Button>
      </Form>
      {!isNew && <ResetPassword name={credentials.name} />}
    </div>
  );
}

type Fields = Partial<Record<'name' | 'password' | 'code', string>>;

function faultsOf(refusal: Refusal, { name = '', password }: Fields, isNew: boolean): Fields {
  if (refusal.code === 'invalid_credentials') return { password: refusal.message };
  if (refusal.code === 'invalid_registration_code') return { code: refusal.message };
  const loginFault = password ? 'This is too long to be your password.' : 'Enter your password.';
  return {
    name: nameFault(refusal, name),
    password: isNew ? newPasswordFault(refusal) : refusal.about('password') && loginFault,
  };
}
