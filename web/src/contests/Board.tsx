import { GAMES } from '../api/games';
import type { Contest, ContestStanding } from '../api/types';
import { count, money, ordinal } from '../lib/format';
import { expectedCents } from '../poker/words';
import { Net } from '../ui/Net';
import { nameOf } from './words';

interface Props {
  contest: Contest;
  standing: ContestStanding;
}

/** The score that the contest is ranked by. It is withheld during an own-pace contest of skill. */
export function Score({ contest, standing }: Props) {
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

/** Someone who has played no round has no rank to show. */
export function Rank({ standing: { rank, rounds } }: Pick<Props, 'standing'>) {
  return (
    <span className="medal" data-rank={rounds > 0 ? rank : undefined}>
      {rounds > 0 ? rank : '–'}
    </span>
  );
}

/** The rounds played, which rank before the score. Not needed when everyone plays in step. */
export function Rounds({ contest: { pace, rounds, leaders }, standing }: Props) {
  if (pace === 'together' && standing.rounds >= (leaders[0]?.rounds ?? 0)) return null;
  return (
    <small className="muted">
      {standing.rounds} of {count(rounds, 'round')}
    </small>
  );
}

const onPodium = ({ leaders }: Contest) => leaders.slice(0, 3).filter(({ rounds }) => rounds > 0);

/** The leaders, without those on the podium if there is one. */
export function Board({ contest, podium }: { contest: Contest; podium: boolean }) {
  const leaders = contest.leaders.slice(podium ? onPodium(contest).length : 0);
  if (leaders.length === 0) return null;
  return (
    <ol className="panel leaders" aria-label="Standings">
      {leaders.map((standing) => (
        <li key={standing.number}>
          <Rank standing={standing} />
          <bdi>{nameOf(standing)}</bdi>
          <div>
            <Score {...{ contest, standing }} />
            <Rounds {...{ contest, standing }} />
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Podium({ contest }: { contest: Contest }) {
  const best = onPodium(contest);
  if (best.length === 0)
    return <p className="waiting">Nobody {contest.entrants === 0 ? 'entered' : 'played'}.</p>;
  return (
    <section className="ceremony">
      {contest.leaders.some(({ rounds }) => rounds !== best[0]?.rounds) && (
        <p className="muted">Those who played more rounds rank first.</p>
      )}
      <ol className="podium" aria-label="Podium">
        {best.map((standing) => (
          <li key={standing.number} data-rank={standing.rank}>
            <bdi>{nameOf(standing)}</bdi>
            <Score {...{ contest, standing }} />
            <Rounds {...{ contest, standing }} />
            <b>{ordinal(standing.rank)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
