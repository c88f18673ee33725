import { useQuery } from '@tanstack/react-query';
import { LIVE } from '../api/queries';
import { useFocus } from '../lib/browser';
import { useStore } from '../lib/store';
import { Button } from '../ui/Button';
import { Loading } from '../ui/Loading';
import { Backups } from './Backups';
import { adminToken, loadToday } from './client';
import { Contests } from './Contests';
import { Counts } from './Counts';
import { Log } from './Log';
import { Players } from './Players';
import { TokenForm } from './TokenForm';
import './admin.css';

export function AdminPage() {
  return useStore(adminToken) ? <Unlocked /> : <TokenForm />;
}

function Unlocked() {
  const today = useQuery({ ...LIVE, queryKey: ['admin', 'today'], queryFn: () => loadToday() });
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <div className="admin">
      <div className="row across">
        <h1 ref={heading} tabIndex={-1}>
          Administration
        </h1>
        <Button look="quiet" onClick={() => adminToken.set(null)}>
          Lock
        </Button>
      </div>
      <section className="panel stack across">
        <h2>Today</h2>
        <Loading query={today} what="Today's counts" />
        {today.data && <Counts {...today.data} />}
      </section>
      {/* The rest loads only after this request, so that a stale saved token costs one wrong try. */}
      {today.data && (
        <>
          <Players />
          <Contests />
          <Backups />
          <Log />
        </>
      )}
    </div>
  );
}
