import { useState } from 'react';
import { api, call } from '../api/client';
import { useTask } from '../api/hooks';
import { chosenMode, login, loginExpired } from '../api/login';
import { Button } from '../ui/Button';
import { Choice, Field, Form } from '../ui/Form';

const WAYS_IN = { '/v1/tokens': 'Log in', '/v1/players': 'Register' };

export function LoginForm() {
  const [path, setPath] = useState<keyof typeof WAYS_IN>('/v1/tokens');
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const { busy, refusal, run } = useTask();
  const isNew = path === '/v1/players';

  async function send() {
    const { token, player } = await call(api.POST(path, { body: { name, password } }));
    chosenMode.set('ranked');
    loginExpired.set(false);
    login.set({ token, player: { id: player.id, name: player.name } });
  }
  const nameFault =
    refusal?.problem?.code === 'name_taken' ? refusal.message : refusal?.about('name');
  const passwordFault = refusal?.about('password') ?? (nameFault ? undefined : refusal?.message);

  return (
    <Form className="panel narrow stack" onSend={() => run(send)}>
      <h1>{isNew ? 'Take a seat' : 'Welcome back'}</h1>
      <p className="muted">
        Players have one wallet for all three games, and a place on the leaderboards.
      </p>
      <Choice
        label="Log in or register"
        hideLabel
        options={WAYS_IN}
        value={path}
        onChange={setPath}
      />
      <Field
        label="Name"
        autoComplete="username"
        autoCapitalize="none"
        value={name}
        onChange={setName}
        fault={nameFault}
      />
      <Field
        label="Password"
        type="password"
        autoComplete={isNew ? 'new-password' : 'current-password'}
        value={password}
        onChange={setPassword}
        fault={passwordFault}
      />
      <Button look="primary" type="submit" disabled={busy}>
        {WAYS_IN[path]}
      </Button>
    </Form>
  );
}
