import { api, atRound, call } from '../api/client';
import { useLoad } from '../api/hooks';
import { money } from '../lib/format';
import { Dialog } from '../ui/Dialog';
import { Fault } from '../ui/Form';
import { describeBets, expectedCents, STREETS } from './words';

interface Props {
  sessionId: string;
  number: number;
  onClose: () => void;
}

const cost = (loss: number) =>
  expectedCents(loss) > 0 ? money(expectedCents(loss)) : 'under a cent';

export function Review({ sessionId, number, onClose }: Props) {
  const { data, refusal } = useLoad(`${sessionId}/${number}`, () =>
    call(api.GET('/v1/poker/sessions/{id}/rounds/{number}/review', atRound(sessionId, number))),
  );
  return (
    <Dialog title={`Round ${number} in review`} onClose={onClose}>
      <Fault>{refusal?.message}</Fault>
      <div className="stack" aria-live="polite">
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
    </Dialog>
  );
}
