import { useQuery } from '@tanstack/react-query';
import { api, call } from '../api/client';
import type { Contest, Session } from '../api/types';
import { count, ordinal } from '../lib/format';
import { Review } from '../poker/Review';
import { Loading } from '../ui/Loading';
import { Score } from './Board';

/** An entrant's rank, and at the end of poker their reviews. */
export function OwnRank({ contest, session }: { contest: Contest; session: Session }) {
  const params = { path: { id: contest.id }, query: { number: session.entrant?.number } };
  const line = useQuery({
    queryKey: ['standing', params, contest.version],
    queryFn: () => call(api.GET('/v1/contests/{id}/standings', { params })),
  });
  const standing = line.data?.data[0];
  if (!standing) return <Loading query={line} what="Your rank" />;
  const { rank, rounds } = standing;
  const finished = contest.status === 'finished';
  if (rounds === 0)
    return <p data-testid="rank">You have played no rounds, so you have no rank.</p>;
  return (
    <>
      <p className="final-rank" data-testid="rank">
        You {finished ? 'came' : 'are'} <strong>{ordinal(rank)}</strong> of {contest.entrants}
      </p>
      {rounds < (contest.leaders[0]?.rounds ?? 0) && (
        <p className="muted">
          You played {rounds} of {count(contest.rounds, 'round')}. Those who played more rank first.
        </p>
      )}
      {finished && contest.game === 'poker' && (
        <div className="row">
          {contest.rankBy === 'skill' && <Score {...{ contest, standing }} />}
          <Review sessionId={session.id} number={rounds} withEarlier />
        </div>
      )}
    </>
  );
}
