import { useState } from 'react';
import { api, call } from '../api/client';
import { usePages } from '../api/hooks';
import { login } from '../api/login';
import type { Standing } from '../api/types';
import { classes, type Currency } from '../lib/format';
import { useStore } from '../lib/store';
import { GAMES } from '../api/games';
import { Choice, Fault } from '../ui/Form';
import { More } from '../ui/More';
import { Net } from '../ui/Net';
import './scores.css';

const BOARDS = { overall: 'Overall', slots: 'Slots', races: 'Races', poker: 'Poker' };
const PERIODS = { day: 'Today', week: 'This week', all: 'All time' };

export function ScoresPage() {
  const [board, setBoard] = useState<keyof typeof BOARDS>('overall');
  const [period, setPeriod] = useState<keyof typeof PERIODS>('all');
  const player = useStore(login)?.player;
  const { first, rows, refusal, more } = usePages(
    `${board} ${period} ${player?.id ?? ''}`,
    (cursor) =>
      call(
        api.GET('/v1/leaderboards/{game}', {
          params: { path: { game: board }, query: { period, cursor } },
        }),
      ),
  );
  const me = first?.me ?? null;
  const currency = board === 'overall' ? '$' : GAMES[board].currency;
  const standings = me && !rows.some(({ name }) => name === me.name) ? [...rows, me] : rows;

  return (
    <div className="scores stack">
      <h1>Leaderboards</h1>
      <div className="row filters">
        <Choice label="Game" hideLabel options={BOARDS} value={board} onChange={setBoard} />
        <Choice label="Period" hideLabel options={PERIODS} value={period} onChange={setPeriod} />
      </div>
      <section className="panel stack" aria-label="Standings">
        <Fault>{refusal?.message}</Fault>
        {standings.length > 0 ? (
          <Standings standings={standings} myName={me?.name} currency={currency} />
        ) : (
          <p className="waiting">
            {first
              ? 'Nobody is on this board yet. The top spot is there for the taking.'
              : 'Counting…'}
          </p>
        )}
        <More onClick={more} />
      </section>
      <p className="muted small">
        Ranked play counts, by net winnings. Days and weeks follow UTC.{' '}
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
          <th className="number spare">Rounds</th>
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
            <td className="number spare">{rounds.toLocaleString('en')}</td>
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
