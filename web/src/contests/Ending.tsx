import { useQuery } from '@tanstack/react-query';
import { api, call } from '../api/client';
import type { Contest, Session } from '../api/types';
import { ordinal } from '../lib/format';
import { Review } from '../poker/Review';
import { Loading } from '../ui/Loading';
import { Score } from './Board';

interface Props {
  contest: Contest;
  session: Session;
  /** Whether the contest has finished, and its last race has been shown. */
  over: boolean;
}

/** What an entrant sees once their game session has closed. */
export function Ending({ contest, session, over }: Props) {
  const params = { path: { id: contest.id }, query: { number: session.entrant?.number } };
  const line = useQuery({
    queryKey: ['standing', params],
    queryFn: () => call(api.GET('/v1/contests/{id}/standings', { params })),
    enabled: over,
  });
  if (!over) return <p className="muted">Your rank will be here when the contest has finished.</p>;
  const standing = line.data?.data[0];
  if (!standing) return <Loading query={line} what="Your rank" />;
  return (
    <>
      <p className="final-rank" data-testid="rank">
        You came <strong>{ordinal(standing.rank)}</strong> of {contest.entrants}
      </p>
      {contest.game === 'poker' && standing.rounds > 0 && (
        <div className="row">
          {contest.rankBy === 'skill' && <Score {...{ contest, standing }} />}
          <Review sessionId={session.id} number={standing.rounds} withEarlier />
        </div>
      )}
    </>
  );
}
