import { GAMES } from '../api/games';
import type { Contest, ContestStanding } from '../api/types';
import { count, money, ordinal } from '../lib/format';
import { expectedCents } from '../poker/words';
import { Net } from '../ui/Net';
import { nameOf } from './words';

/** What the contest is ranked by. It is withheld while skill is played for at own pace. */
export function Score({ contest, standing }: { contest: Contest; standing: ContestStanding }) {
  const { net, expectedLoss, rounds } = standing;
  // At own pace a net would give away a race that its entrant is still watching.
  if (contest.game === 'races' && contest.pace === 'own' && contest.status !== 'finished')
    return null;
  if (contest.rankBy === 'net') return <Net amount={net} currency={GAMES[contest.game].currency} />;
  if (expectedLoss === null || rounds === 0) return null;
  return (
    <span>{expectedLoss === 0 ? 'Perfect' : `${money(expectedCents(expectedLoss))} given up`}</span>
  );
}

/** The leaders, but for the first `skip`. */
export function Board({ contest, skip = 0 }: { contest: Contest; skip?: number }) {
  const { leaders, rounds, pace } = contest;
  if (leaders.length <= skip) return null;
  return (
    <ol className="panel leaders" aria-label="Standings">
      {leaders.slice(skip).map((standing) => (
        <li key={standing.number}>
          <span className="medal" data-rank={standing.rounds > 0 ? standing.rank : undefined}>
            {standing.rank}
          </span>
          <bdi>{nameOf(standing)}</bdi>
          {pace === 'own' && (
            <small className="muted">
              {standing.rounds} of {count(rounds, 'round')}
            </small>
          )}
          <Score {...{ contest, standing }} />
        </li>
      ))}
    </ol>
  );
}

export function Podium({ contest }: { contest: Contest }) {
  if (contest.leaders.length === 0) return <p className="waiting">Nobody entered.</p>;
  return (
    <ol className="podium" aria-label="Podium">
      {contest.leaders.slice(0, 3).map((standing) => (
        <li key={standing.number} data-rank={standing.rank}>
          <bdi>{nameOf(standing)}</bdi>
          <Score {...{ contest, standing }} />
          <b>{ordinal(standing.rank)}</b>
        </li>
      ))}
    </ol>
  );
}
