import { useEffect } from 'react';
import { useFields } from '../account/useFields';
import { login } from '../api/login';
import { useTask } from '../api/queries';
import { Refusal } from '../api/refusal';
import { savedStore, useStore } from '../lib/store';
import { Button } from '../ui/Button';
import { Fault, Field, Form } from '../ui/Form';
import { bareCode, claimEntry, enter, useEntries } from './entries';
import { SavedEntry } from './SavedEntry';
import { folded, LOGIN_LINK, nicknameFault, playLink, reasonOf } from './words';

/** Keeps the code while the visitor logs in or out. */
const lastCode = savedStore('code', '', () => sessionStorage);

/** `linked` is a code from a link. A browser can be shared, so joining always needs a click. */
export function JoinForm({ linked }: { linked: string }) {
  const player = useStore(login)?.player;
  const { busy, refusal, run, dismiss } = useTask();
  const [{ code, name }, field] = useFields({ code: linked || lastCode.get(), name: '' }, dismiss);
  useEffect(() => lastCode.set(code), [code]);
  const saved = useEntries().filter((entry) => entry.code === bareCode(code));

  async function join() {
    const entry = await enter(code, name.trim());
    // An account that has already joined gets its entry back, whatever nickname was typed.
    if (entry.playerId && name.trim() && folded(name) !== folded(entry.name ?? '')) {
      throw new Refusal('This account has entered under another nickname. If not yours, log out.');
    }
    lastCode.set('');
    claimEntry(entry);
    location.replace(playLink(entry.contestId));
  }

  const codeFault = faultOfCode(refusal, code);
  const nameFault = nicknameFault(refusal, name);
  const needsAccount = refusal?.code === 'unauthenticated';
  const otherFault = needsAccount
    ? 'This contest is for accounts only. Log in, and then join.'
    : reasonOf(refusal);
  return (
    <Form className="panel stack join" onSend={() => run(join)}>
      <h1>Join a contest</h1>
      <Field label="Code" autoCapitalize="characters" {...field('code')} fault={codeFault} />
      {saved.length > 0 && (
        <section className="stack who-are-you" aria-label="Who are you?">
          <h2>Who are you?</h2>
          {saved.map((entry) => (
            <SavedEntry key={entry.id} entry={entry} />
          ))}
          <p className="muted small">Someone else? Join below, as yourself.</p>
        </section>
      )}
      <Field
        label="Nickname"
        placeholder={player?.name}
        enterKeyHint="go"
        {...field('name')}
        fault={nameFault}
      />
      {player && (
        <p className="muted small">
          You join with the account <bdi>{player.name}</bdi>. <a href="#/account">Not yours?</a>
        </p>
      )}
      <Fault>{!codeFault && !nameFault && otherFault}</Fault>
      {needsAccount ? (
        <a className="button primary" href={LOGIN_LINK}>
          Log in to join
        </a>
      ) : (
        <Button look="primary" type="submit" disabled={busy}>
          Join
        </Button>
      )}
    </Form>
  );
}

function faultOfCode(refusal: Refusal | null, typed: string): string | undefined {
  if (refusal?.code !== 'not_found' && !refusal?.about('code')) return undefined;
  return bareCode(typed).length === 8
    ? 'No contest has this code. Check each character.'
    : 'Enter the code’s 8 letters and digits.';
}
