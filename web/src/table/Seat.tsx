import { type ComponentType, useEffect } from 'react';
import type { Refusal } from '../api/client';
import { useLoad } from '../api/hooks';
import { chosenMode, login } from '../api/login';
import type { Game, OddsRule, Session } from '../api/types';
import { focusMain, useRoute } from '../lib/browser';
import { useStore } from '../lib/store';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { GAMES } from '../api/games';
import { openSession, resumeSession, seatName } from './sessions';
import { type Table, useTable } from './useTable';

export interface GameProps<S extends Session, Rules> {
  table: Table<S>;
  rules: Rules;
}

interface Props<S extends Session, Rules> {
  game: S['game'];
  loadRules: () => Promise<Rules>;
  view: ComponentType<GameProps<S, Rules>>;
}

/** Puts the visitor at a game's table: the one in a shared link, the one they left, or a new one. */
export function Seat<S extends Session, Rules>({ game, loadRules, view }: Props<S, Rules>) {
  const { query } = useRoute();
  const chosen = useStore(chosenMode);
  const player = useStore(login)?.player;
  const mode = player ? chosen : 'practice';
  // An ended token is refused everywhere, so both load again as a guest.
  const visitor = player?.id ?? 'guest';
  const isLink = query.has('seed');
  const link = useLoad(isLink ? `${visitor} ${query.toString()}` : null, () =>
    followLink(game, query),
  );
  const rules = useLoad(visitor, loadRules);
  return (
    <>
      <h1 className="unseen">{GAMES[game].title}</h1>
      {isLink || !rules.data ? (
        <Waiting game={game} refusal={link.refusal ?? rules.refusal} />
      ) : (
        <Resumed key={seatName(game, mode)} {...{ game, mode, view }} rules={rules.data} />
      )}
    </>
  );
}

type Seated<S extends Session, Rules> = Pick<Props<S, Rules>, 'view'> & { rules: Rules };

function Resumed<S extends Session, Rules>(props: Seated<S, Rules> & Pick<S, 'game' | 'mode'>) {
  const { game, mode, view, rules } = props;
  const { data, refusal } = useLoad(game, () => resumeSession(game, mode));
  if (!data) return <Waiting game={game} refusal={refusal} />;
  return <Playing first={data as S} view={view} rules={rules} />;
}

let hasPlayed = false;

function Playing<S extends Session, Rules>(props: Seated<S, Rules> & { first: S }) {
  const table = useTable(props.first);
  // A new game session has new controls. The page's first load leaves the focus at the top.
  useEffect(() => {
    if (hasPlayed && document.activeElement === document.body) focusMain();
    hasPlayed = true;
  }, [table.session.id]);
  return <props.view key={table.session.id} table={table} rules={props.rules} />;
}

/** Opens the link's game session, then drops the seed from the address so that a reload resumes. */
async function followLink(game: Game, query: URLSearchParams): Promise<void> {
  const address = location.hash;
  const oddsRule = (query.get('odds') ?? undefined) as OddsRule | undefined;
  await openSession(game, 'practice', { seed: query.get('seed') ?? undefined, oddsRule });
  chosenMode.set('practice');
  if (location.hash === address) location.replace(`#/${game}`);
}

function Waiting({ game, refusal }: { game: Game; refusal?: Refusal }) {
  if (!refusal) return <p className="waiting">Finding you a seat…</p>;
  const startOver = () => {
    location.replace(`#/${game}`);
    location.reload();
  };
  return (
    <section className="panel narrow stack">
      <h2>This table could not be opened</h2>
      <Fault>{refusal.message}</Fault>
      <Button look="primary" onClick={startOver}>
        Go to the table
      </Button>
    </section>
  );
}
