import { useEffect } from 'react';
import { useFields } from '../account/useFields';
import { login } from '../api/login';
import { useTask } from '../api/queries';
import { useStore } from '../lib/store';
import { Button } from '../ui/Button';
import { Fault, Field, Form } from '../ui/Form';
import { bareCode, enter, useEntries } from './entries';
import { playLink, reasonOf } from './words';

/** `linked` is the code that a link brought. Someone who has entered goes back to their place. */
export function JoinForm({ linked }: { linked: string }) {
  const player = useStore(login)?.player;
  const { busy, refusal, run, dismiss } = useTask();
  const [{ code, name }, field] = useFields({ code: linked, name: '' }, dismiss);
  const entries = useEntries();
  const entered = (typed: string) => entries.find((e) => e.code === bareCode(typed))?.contestId;
  const back = entered(linked);
  useEffect(() => {
    if (back) location.replace(playLink(back));
  }, [back]);
  const join = () =>
    run(async () => location.replace(playLink(entered(code) ?? (await enter(code, name)))));

  const codeFault = refusal?.code === 'not_found' ? refusal.message : refusal?.about('code');
  const nameFault =
    refusal?.code === 'name_taken'
      ? 'Someone in this contest has that nickname. Choose another.'
      : refusal?.about('name') && (name.trim() ? refusal.about('name') : 'Enter a nickname.');
  const otherFault =
    refusal?.code === 'unauthenticated'
      ? 'This contest is for accounts only. Log in, and then join.'
      : reasonOf(refusal);
  return (
    <Form className="panel stack join" onSend={join}>
      <h1>Join a contest</h1>
      <Field label="Code" autoCapitalize="characters" {...field('code')} fault={codeFault} />
      <Field
        label="Nickname"
        placeholder={player?.name}
        enterKeyHint="go"
        {...field('name')}
        fault={nameFault}
      />
      <Fault>{!codeFault && !nameFault && otherFault}</Fault>
      <Button look="primary" type="submit" disabled={busy}>
        Join
      </Button>
    </Form>
  );
}
