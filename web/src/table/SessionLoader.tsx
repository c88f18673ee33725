import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type ComponentType, useEffect } from 'react';
import { GAMES } from '../api/games';
import { chosenMode, login } from '../api/login';
import { queries } from '../api/queries';
import { MOVED_ON, Refusal } from '../api/refusal';
import type { Game, OwnMode, Session } from '../api/types';
import { focusMain, useRoute } from '../lib/browser';
import { useStore } from '../lib/store';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { Loading } from '../ui/Loading';
import { Gone } from './Gone';
import { seedFault } from './SeedButton';
import {
  findSession,
  hasProgress,
  type OpenChoices,
  openSession,
  replaceSession,
} from './sessions';
import { AskToStartOver } from './useStartOver';
import { catchUp, type TableProps, useTable } from './useTable';

interface Props<S extends Session, Rules> {
  game: S['game'];
  rules: UseQueryResult<Rules>;
  view: ComponentType<TableProps<S, Rules>>;
  /** Applies a link's settings other than the seed, or throws if they are invalid. */
  readLink?: (query: URLSearchParams, rules: Rules) => OpenChoices;
}

/** Gives a visitor a game session of their own: a link's, the one they left, or a new one. */
export function SessionLoader<S extends Session, Rules>(props: Props<S, Rules>) {
  const { game, rules, view, readLink } = props;
  const { query } = useRoute();
  const chosen = useStore(chosenMode);
  const isGuest = useStore(login) === null;
  const mode = isGuest ? 'practice' : chosen;
  // A login in another tab must not turn this table into a ranked one.
  useEffect(() => {
    if (isGuest) chosenMode.set('practice');
  }, [isGuest]);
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

interface TableOptions<S extends Session, Rules> extends Pick<Props<S, Rules>, 'game' | 'view'> {
  mode: OwnMode;
  rules: Rules;
}

/** The game session to show, with a note if it is not the one that was asked for. */
interface Loaded {
  first: Session;
  note?: Refusal;
}

const ALREADY_OPEN = new Refusal(
  'You already had this game open, perhaps in another tab, so no new one was started.',
);

const loadedKey = (game: Game, mode: OwnMode) => ['loaded', game, mode];

function Resumed<S extends Session, Rules>(props: TableOptions<S, Rules>) {
  const { game, mode } = props;
  const loaded = useQuery<Loaded>({
    queryKey: loadedKey(game, mode),
    queryFn: async () => ({
      first: (await findSession(game, mode)) ?? (await openSession(game, mode)),
    }),
  });
  if (!loaded.data) return <Loading query={loaded} what="This table" />;
  return <Playing key={loaded.data.first.id} {...props} {...loaded.data} />;
}

/** Starts a new game, unless that would displace play that this tab has not seen. */
async function startAfter(shown: Session, mode: OwnMode, choices?: OpenChoices): Promise<Loaded> {
  const opening = { oddsRule: 'oddsRule' in shown ? shown.oddsRule : undefined, ...choices };
  const current = await findSession(shown.game, mode);
  if (current?.status !== 'open') return { first: await openSession(shown.game, mode, opening) };
  if (current.id !== shown.id) return { first: current, note: ALREADY_OPEN };
  if (current.version !== shown.version) {
    await catchUp(shown);
    throw new Refusal(MOVED_ON);
  }
  return { first: await replaceSession(current, opening) };
}

let hasPlayed = false;

function Playing<S extends Session, Rules>(props: TableOptions<S, Rules> & Loaded) {
  const { game, mode, first, note, rules } = props;
  const own = useTable(first as S);
  const { session } = own;
  // A new game session has new controls. The page's first load leaves the focus at the top.
  useEffect(() => {
    if (hasPlayed && document.activeElement === document.body) focusMain();
    hasPlayed = true;
  }, []);

  const table = {
    ...own,
    refusal: own.refusal ?? (note && session.version === first.version ? note : null),
    async reopen(opening?: OpenChoices) {
      queries.setQueryData(loadedKey(game, mode), await startAfter(session, mode, opening));
    },
  };
  return table.gone ? <Gone table={table} /> : <props.view table={table} rules={rules} />;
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
      const opening = { ...read(), seed };
      await (left.data?.status === 'open'
        ? replaceSession(left.data, opening)
        : openSession(game, 'practice', opening));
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
