import { useQuery } from '@tanstack/react-query';
import { api, atRound, call } from '../api/client';
import { money } from '../lib/format';
import { DialogButton } from '../ui/DialogButton';
import { Loading } from '../ui/Loading';
import { describeBets, expectedCents, STREETS } from './words';

interface Props {
  sessionId: string;
  number: number;
}

const cost = (loss: number) =>
  expectedCents(loss) > 0 ? money(expectedCents(loss)) : 'under a cent';

export function Review(props: Props) {
  return (
    <DialogButton label="Review" title={`Round ${props.number} in review`}>
      <Choices {...props} />
    </DialogButton>
  );
}

function Choices({ sessionId, number }: Props) {
  const review = useQuery({
    queryKey: ['review', sessionId, number],
    queryFn: () =>
      call(api.GET('/v1/poker/sessions/{id}/rounds/{number}/review', atRound(sessionId, number))),
  });
  const { data } = review;
  return (
    <div className="stack" aria-live="polite">
      <Loading query={review} what="The review" />
      {data && (
        <>
          <p className="muted">
            {data.expectedLoss === 0
              ? 'Perfect play: no other choices do better on average.'
              : `Whatever the cards did, your choices gave up ${cost(data.expectedLoss)} on average.`}
          </p>
          <ol className="checks">
            {data.streets.map(({ street, bets, bestBets, expectedLoss }) => (
              <li key={street} className={expectedLoss === 0 ? 'pass' : 'fail'}>
                <strong>
                  {STREETS[street]}:{' '}
                  {expectedLoss === 0 ? 'best play' : `gave up ${cost(expectedLoss)}`}
                </strong>
                <p>You bet {describeBets(bets)}.</p>
                {expectedLoss > 0 && <p>Best was {describeBets(bestBets)}.</p>}
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
