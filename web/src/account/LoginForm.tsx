import { useState } from 'react';
import { useTask } from '../api/queries';
import type { Refusal } from '../api/refusal';
import { Button } from '../ui/Button';
import { Choice, Fault, Field, Form } from '../ui/Form';
import { logIn, register } from './signIn';
import { useFields } from './useFields';

const WAYS_IN = { logIn: 'Log in', register: 'Register' };

export function LoginForm() {
  const [way, setWay] = useState<keyof typeof WAYS_IN>('logIn');
  const { busy, refusal, run, dismiss } = useTask();
  const [typed, field] = useFields({ name: '', password: '' }, dismiss);
  const isNew = way === 'register';
  // A phone's keyboard puts a space after a word.
  const credentials = { ...typed, name: typed.name.trim() };
  const faults = refusal ? faultsOf(refusal, credentials, isNew) : {};

  return (
    <Form
      className="panel narrow stack"
      onSend={() => run(() => (isNew ? register : logIn)(credentials))}
    >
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
      <Fault>{!faults.name && !faults.password && refusal?.message}</Fault>
      <Button look="primary" type="submit" disabled={busy}>
        {WAYS_IN[way]}
      </Button>
    </Form>
  );
}

type Fields = Partial<Record<'name' | 'password', string>>;

function faultsOf(refusal: Refusal, { name, password }: Fields, isNew: boolean): Fields {
  if (refusal.code === 'name_taken') return { name: refusal.message };
  if (refusal.code === 'invalid_credentials') return { password: refusal.message };
  const loginFault = password ? 'This is too long to be your password.' : 'Enter your password.';
  return {
    name: refusal.about('name') && (name ? refusal.about('name') : 'Enter a name.'),
    password: refusal.about('password') && (isNew ? refusal.about('password') : loginFault),
  };
}
