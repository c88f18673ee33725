import { useQuery } from '@tanstack/react-query';
import { type ComponentType, lazy, Suspense, useEffect, useRef } from 'react';
import { AccountPage } from './account/AccountPage';
import { API_URL } from './api/client';
import { login, loginNotice } from './api/login';
import { loadMe } from './api/queries';
import { ContestsPage } from './contests/ContestsPage';
import { focusMain, useRoute } from './lib/browser';
import { useStore } from './lib/store';
import { Lobby } from './lobby/Lobby';
import { PokerPage } from './poker/PokerPage';
import { RacesPage } from './races/RacesPage';
import { ScoresPage } from './scores/ScoresPage';
import { SlotsPage } from './slots/SlotsPage';
import { Button } from './ui/Button';
import { ConnectionNotice } from './ui/ConnectionNotice';
import { ErrorBoundary } from './ui/ErrorBoundary';

// Players never need its code.
const AdminPage = lazy(async () => ({ default: (await import('./admin/AdminPage')).AdminPage }));

const PAGES = new Map<string, { name: string; Page: ComponentType }>([
  ['slots', { name: 'Slots', Page: SlotsPage }],
  ['races', { name: 'Races', Page: RacesPage }],
  ['poker', { name: 'Poker', Page: PokerPage }],
  ['contests', { name: 'Contests', Page: ContestsPage }],
  ['scores', { name: 'Scores', Page: ScoresPage }],
  ['account', { name: 'Account', Page: AccountPage }],
  ['admin', { name: 'Administration', Page: AdminPage }],
]);

export function App() {
  const { page } = useRoute();
  const { name, Page } = PAGES.get(page) ?? { name: 'Lobby', Page: Lobby };
  const token = useStore(login)?.token;
  const shown = useRef(page);
  useEffect(() => {
    document.title = `${name} · Trifecta`;
    if (shown.current === page) return;
    shown.current = page;
    focusMain();
    scrollTo(0, 0);
  }, [name, page]);

  return (
    <div className="app">
      <Masthead page={page} />
      <main tabIndex={-1}>
        <ErrorBoundary key={`${page} ${token ?? ''}`}>
          <Suspense fallback={<p className="waiting">Loading…</p>}>
            <Page />
          </Suspense>
        </ErrorBoundary>
      </main>
      <footer className="muted small">
        Play money only. Built on the <a href={`${API_URL}/docs`}>Trifecta API</a>.
      </footer>
      <LoginNotice />
      <ConnectionNotice />
    </div>
  );
}

function Masthead({ page }: { page: string }) {
  const { player, token } = useStore(login) ?? {};
  // Keeps the player's name current. It polls rarely, because hundreds may be logged in at once.
  useQuery({
    queryKey: ['name', token, page],
    queryFn: loadMe,
    enabled: token !== undefined,
    staleTime: 0,
    refetchInterval: 60_000,
  });
  const link = (to: string) => ({
    href: `#/${to}`,
    'aria-current': to === page ? ('page' as const) : undefined,
  });
  return (
    <header className="masthead">
      <a className="brand" {...link('')}>
        <img src="favicon.svg" alt="" />
        Trifecta
      </a>
      <nav aria-label="Pages">
        {[...PAGES].map(
          ([to, { name }]) =>
            !['account', 'admin'].includes(to) && (
              <a key={to} {...link(to)}>
                {name}
              </a>
            ),
        )}
      </nav>
      <a className="button plain who" {...link('account')}>
        <bdi>{player?.name ?? 'Log in'}</bdi>
      </a>
    </header>
  );
}

function LoginNotice() {
  const notice = useStore(loginNotice);
  if (!notice) return null;
  return (
    <div className="notice" role="alert">
      <p>{notice}</p>
      <Button onClick={() => loginNotice.set(null)}>OK</Button>
    </div>
  );
}
