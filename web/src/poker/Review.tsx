import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, atRound, call } from '../api/client';
import { money, range } from '../lib/format';
import { DialogButton } from '../ui/DialogButton';
import { Select } from '../ui/Form';
import { Loading } from '../ui/Loading';
import { describeBets, expectedCents, STREETS } from './words';

interface Props {
  sessionId: string;
  number: number;
}

const cost = (loss: number) =>
  expectedCents(loss) > 0 ? money(expectedCents(loss)) : 'under a cent';

/** `withEarlier` offers every round up to `number`, starting from the first. */
export function Review({ sessionId, number, withEarlier }: Props & { withEarlier?: boolean }) {
  const [chosen, setChosen] = useState('1');
  const shown = withEarlier ? Number(chosen) : number;
  return (
    <DialogButton label="Review" title={`Round ${shown} in review`}>
      {withEarlier && (
        <Select
          label="Round"
          options={Object.fromEntries(range(number).map((n) => [n + 1, `Round ${n + 1}`]))}
          value={chosen}
          onChange={setChosen}
        />
      )}
      <Choices sessionId={sessionId} number={shown} />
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
