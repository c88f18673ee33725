import { api, call } from '../api/client';
import { COUNTED_ROUNDS, GAMES } from '../api/games';
import { login } from '../api/login';
import { usePages } from '../api/queries';
import type { Standing } from '../api/types';
import { useRoute } from '../lib/browser';
import { classes, type Currency } from '../lib/format';
import { useStore } from '../lib/store';
import { Choice } from '../ui/Form';
import { Loading, More } from '../ui/Loading';
import { Net } from '../ui/Net';
import { DatePicker } from './DatePicker';
import './scores.css';

const BOARDS = { overall: 'Overall', slots: 'Slots', races: 'Races', poker: 'Poker' };
const PERIODS = { day: 'Today', week: 'This week', all: 'All time' };
const PAST_PERIODS = { ...PERIODS, day: 'Day', week: 'Week' };

const among = <T extends string>(options: Record<T, string>, wanted: string | null) =>
  (Object.keys(options) as T[]).find((key) => key === wanted);

/** The filters are kept in the address, so that they outlive a reload and can be shared. */
function useFilters() {
  const { query } = useRoute();
  const game = among(BOARDS, query.get('game')) ?? 'overall';
  const period = among(PERIODS, query.get('period')) ?? (query.get('date') ? 'day' : 'all');
  const date = period === 'all' ? '' : (query.get('date') ?? '');
  function filter(changes: Record<string, string>) {
    const chosen = Object.entries({ game, period, date, ...changes }).filter(([, value]) => value);
    location.replace(`#/scores?${new URLSearchParams(chosen).toString()}`);
  }
  return { game, period, date, filter } as const;
}

export function ScoresPage() {
  const { game, period, date, filter } = useFilters();
  const player = useStore(login)?.player;
  const board = usePages(['board', game, period, date], (cursor) => {
    const query = { period, date: date || undefined, cursor };
    return call(api.GET('/v1/leaderboards/{game}', { params: { path: { game }, query } }));
  });
  const rows = board.data?.pages.flatMap(({ data }) => data) ?? [];
  const me = board.data?.pages[0]?.me;
  const currency = game === 'overall' ? '$' : GAMES[game].currency;
  const standings = me && !rows.some(({ name }) => name === me.name) ? [...rows, me] : rows;

  return (
    <div className="scores stack">
      <h1>Leaderboards</h1>
      <div className="row filters">
        <Choice
          label="Game"
          hideLabel
          options={BOARDS}
          value={game}
          onChange={(game) => filter({ game })}
        />
        <Choice
          label="Period"
          hideLabel
          options={date ? PAST_PERIODS : PERIODS}
          value={period}
          onChange={(period) => filter({ period })}
        />
      </div>
      {period !== 'all' && (
        <DatePicker {...{ period, date }} onChange={(date) => filter({ date })} />
      )}
      <section className="panel stack" aria-label="Standings">
        <Loading query={board} what="The board" />
        {standings.length > 0 && (
          <Standings standings={standings} myName={me?.name} currency={currency} />
        )}
        {board.isSuccess && standings.length === 0 && (
          <p className="waiting">
            {date
              ? `Nobody is on that ${period}'s board.`
              : 'Nobody is on this board yet. The top spot is there for the taking.'}
          </p>
        )}
        <More query={board} />
      </section>
      <p className="muted small">
        Ranked play counts, by net winnings: your first {COUNTED_ROUNDS} rounds of each game in a
        day. Days and weeks follow UTC.{' '}
        {!player && (
          <>
            <a href="#/account">Log in</a> to take part.
          </>
        )}
      </p>
    </div>
  );
}

function Standings({
  standings,
  myName,
  currency,
}: {
  standings: readonly Standing[];
  myName?: string;
  currency: Currency;
}) {
  return (
    <table>
      <thead>
        <tr>
          <th>Rank</th>
          <th className="wide">Player</th>
          <th className="number">Rounds</th>
          <th className="number spare">Best round</th>
          <th className="number">Net</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ rank, name, net, rounds, bestRound }) => (
          <tr key={name} className={classes(name === myName && 'me')}>
            <td>
              <span className="medal" data-rank={rank}>
                {rank ?? '–'}
              </span>
            </td>
            <th scope="row" className="wide">
              <bdi>{name}</bdi> {name === myName && <span className="tag">You</span>}
            </th>
            <td className="number">{rounds.toLocaleString('en')}</td>
            <td className="number spare">
              <Net amount={bestRound} currency={currency} />
            </td>
            <td className="number">
              <strong>
                <Net amount={net} currency={currency} />
              </strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
