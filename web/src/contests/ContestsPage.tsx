import { useRoute } from '../lib/browser';
import { Entrant } from './Entrant';
import { useEntries } from './entries';
import { JoinForm } from './JoinForm';
import { MyContests } from './MyContests';
import { NewContest } from './NewContest';
import { Projector } from './Projector';
import './contests.css';

export function ContestsPage() {
  const { query } = useRoute();
  const entry = useEntries().find(({ contestId }) => contestId === query.get('play'));
  const shown = query.get('show');
  const code = query.get('code') ?? '';
  if (shown) return <Projector key={shown} id={shown} />;
  if (entry) return <Entrant key={entry.id} entry={entry} />;
  if (query.has('new')) return <NewContest />;
  return (
    <div className="narrow stack">
      <JoinForm key={code} linked={code} />
      <MyContests />
    </div>
  );
}
