import { LoginForm } from '../account/LoginForm';
import { login } from '../api/login';
import { useRoute } from '../lib/browser';
import { useStore } from '../lib/store';
import { Entrant } from './Entrant';
import { useEntries, useOwnEntry } from './entries';
import { JoinForm } from './JoinForm';
import { MyContests } from './MyContests';
import { NewContest } from './NewContest';
import { Projector } from './Projector';
import './contests.css';

export function ContestsPage() {
  const { query } = useRoute();
  const isGuest = !useStore(login);
  const entry = useOwnEntry(query.get('play'));
  const unclaimed = useEntries().find(({ contestId }) => contestId === query.get('play'));
  const shown = query.get('show');
  const code = query.get('code') ?? unclaimed?.code ?? '';
  if (shown) return <Projector key={shown} id={shown} />;
  if (entry) return <Entrant key={entry.id} entry={entry} />;
  // Logging in here keeps the visitor on this page.
  if (isGuest && (query.has('new') || query.has('login'))) return <LoginForm />;
  if (query.has('new')) return <NewContest />;
  return (
    <div className="narrow stack">
      <JoinForm key={code} linked={code} />
      <MyContests />
    </div>
  );
}
