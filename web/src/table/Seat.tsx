import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type ComponentType, useEffect } from 'react';
import { GAMES } from '../api/games';
import { chosenMode, login } from '../api/login';
import { queries } from '../api/queries';
import { Refusal } from '../api/refusal';
import type { Game, OwnMode, Session } from '../api/types';
import { focusMain, useRoute } from '../lib/browser';
import { useStore } from '../lib/store';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { Loading } from '../ui/Loading';
import { seedFault } from './SeedButton';
import { closeSession, findSession, hasProgress, type OpenChoices, openSession } from './sessions';
import { AskToStartOver } from './useStartOver';
import { attempt, type TableProps, useTable } from './useTable';

interface Props<S extends Session, Rules> {
  game: S['game'];
  rules: UseQueryResult<Rules>;
  view: ComponentType<TableProps<S, Rules>>;
  /** Takes up what a link sets besides the seed, or throws what is wrong with it. */
  readLink?: (query: URLSearchParams, rules: Rules) => OpenChoices;
}

/** Gives a visitor a game session of their own: a link's, the one they left, or a new one. */
export function Seat<S extends Session, Rules>({ game, rules, view, readLink }: Props<S, Rules>) {
  const { query } = useRoute();
  const chosen = useStore(chosenMode);
  const mode = useStore(login) ? chosen : 'practice';
  const seed = query.get('seed');
  const { data } = rules;
  return (
    <>
      <h1 className="unseen">{GAMES[game].title}</h1>
      {!data ? (
        <Loading query={rules} what="This table" />
      ) : seed === null ? (
        <Resumed key={mode} {...{ game, mode, view }} rules={data} />
      ) : (
        <Linked key={query.toString()} {...{ game, seed }} read={() => readLink?.(query, data)} />
      )}
    </>
  );
}

interface Seated<S extends Session, Rules> extends Pick<Props<S, Rules>, 'game' | 'view'> {
  mode: OwnMode;
  rules: Rules;
}

const seatKey = (game: Game, mode: OwnMode) => ['seat', game, mode];

function Resumed<S extends Session, Rules>(props: Seated<S, Rules>) {
  const { game, mode } = props;
  const seat = useQuery({
    queryKey: seatKey(game, mode),
    queryFn: async () => (await findSession(game, mode)) ?? openSession(game, mode),
  });
  if (!seat.data) return <Loading query={seat} what="This table" />;
  return <Playing key={seat.data.id} {...props} first={seat.data as S} />;
}

let hasPlayed = false;

function Playing<S extends Session, Rules>(props: Seated<S, Rules> & { first: S }) {
  const { game, mode, first, rules } = props;
  const table = useTable(first);
  const { session } = table;
  // A new game session has new controls. The page's first load leaves the focus at the top.
  useEffect(() => {
    if (hasPlayed && document.activeElement === document.body) focusMain();
    hasPlayed = true;
  }, []);

  async function reopen(opening?: OpenChoices) {
    if (mode === 'ranked' && session.status === 'open') await attempt(closeSession, session);
    const oddsRule = 'oddsRule' in session ? session.oddsRule : undefined;
    const next = await openSession(game, mode, { oddsRule, ...opening });
    queries.setQueryData(seatKey(game, mode), next);
  }
  return <props.view table={{ ...table, reopen }} rules={rules} />;
}

interface LinkedProps {
  game: Game;
  seed: string;
  read: () => OpenChoices | undefined;
}

/** Opens a link's game session, then drops the seed from the address so that a reload resumes. */
function Linked({ game, seed, read }: LinkedProps) {
  const toTable = () => location.replace(`#/${game}`);
  const left = useQuery({ queryKey: ['left', game], queryFn: () => findSession(game, 'practice') });
  const { mutate, isIdle, isSuccess, error } = useMutation({
    mutationFn: async () => {
      await openSession(game, 'practice', { ...read(), seed });
      chosenMode.set('practice');
    },
  });
  const atRisk = left.data && hasProgress(left.data) ? left.data : null;
  const free = left.isSuccess && !atRisk;
  useEffect(() => {
    if (free) mutate();
  }, [free, mutate]);
  useEffect(() => {
    if (isSuccess) location.replace(`#/${game}`);
  }, [isSuccess, game]);

  if (atRisk && isIdle) {
    return (
      <AskToStartOver
        title={`Start over from this link's seed?`}
        session={atRisk}
        onNo={toTable}
        onYes={() => mutate()}
      />
    );
  }
  if (!error) return <Loading query={left} what="This table" />;
  return (
    <section className="panel narrow stack">
      <h2>This link could not be opened</h2>
      <Fault>{seedFault(Refusal.from(error), seed)}</Fault>
      <Button look="primary" onClick={toTable}>
        Go to the table
      </Button>
    </section>
  );
}
