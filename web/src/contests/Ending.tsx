import type { Contest, Session } from '../api/types';
import { describeShowdown } from '../poker/words';
import { Results } from '../races/Results';
import { Net } from '../ui/Net';
import { OwnRank } from './OwnRank';

interface Props {
  contest: Contest;
  session: Session;
  /** Whether the contest has finished, and its last race has been shown. */
  over: boolean;
}

/** What an entrant sees once their game session has closed. */
export function Ending({ contest, session, over }: Props) {
  return (
    <>
      {!over ? (
        <p className="muted">Your rank will be here when the contest has finished.</p>
      ) : contest.step === 0 ? (
        <p>The contest ended before it was started, so nobody could play.</p>
      ) : (
        <OwnRank {...{ contest, session }} />
      )}
      <LastRound session={session} />
    </>
  );
}

/** The last round closes the game session, and the goodbye takes the place of its result. */
function LastRound({ session }: { session: Session }) {
  if (session.game === 'races' && session.round)
    return <Results round={session.round} focus={false} />;
  if (session.game !== 'poker' || session.round?.status !== 'settled') return null;
  return (
    <p>
      {describeShowdown(session.round)} Net <Net amount={session.round.net} />.
    </p>
  );
}
