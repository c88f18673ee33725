import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, atRound, call } from '../api/client';
import type { PokerRound } from '../api/types';
import { money, range } from '../lib/format';
import { DialogButton } from '../ui/DialogButton';
import { Select } from '../ui/Form';
import { Loading } from '../ui/Loading';
import { Card } from './Card';
import { describeBets, expectedCents, STREETS } from './words';
import './review.css';

interface Props {
  sessionId: string;
  number: number;
}

/** How many of the board's cards had been dealt at each choice. */
const DEALT = { preflop: 0, flop: 3, turn: 4 };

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
      Promise.all([
        call(api.GET('/v1/poker/sessions/{id}/rounds/{number}/review', atRound(sessionId, number))),
        call(api.GET('/v1/poker/sessions/{id}/rounds/{number}', atRound(sessionId, number))),
      ]),
  });
  const [data, round] = review.data ?? [];
  const whose = data?.streets.some(({ automatic }) => automatic) ? 'these bets' : 'your choices';
  return (
    <div className="stack review" aria-live="polite">
      <Loading query={review} what="The review" />
      {data && round && (
        <>
          <p className="muted">
            {data.expectedLoss === 0
              ? 'Perfect play: no other choices do better on average.'
              : `Whatever the cards did, ${whose} gave up ${cost(data.expectedLoss)} on average.`}
          </p>
          <Hands round={round} />
          <ol className="checks">
            {data.streets.map(({ street, bets, bestBets, expectedLoss, automatic }) => (
              <li key={street} className={expectedLoss === 0 ? 'pass' : 'fail'}>
                <strong>
                  {STREETS[street]}:{' '}
                  {expectedLoss === 0 ? 'best play' : `gave up ${cost(expectedLoss)}`}
                </strong>
                <Cards cards={round.board.slice(0, DEALT[street])} />
                <p>
                  {automatic ? 'You had not bet in time. Bet for you:' : 'You bet'}{' '}
                  {describeBets(bets)}.
                </p>
                {expectedLoss > 0 && <p>Best was {describeBets(bestBets)}.</p>}
              </li>
            ))}
          </ol>
          <div className="river">
            <strong>{STREETS.river}</strong>
            <Cards cards={round.board} />
          </div>
        </>
      )}
    </div>
  );
}

function Hands({ round }: { round: PokerRound }) {
  return (
    <ol className="review-hands" aria-label="Hands">
      {round.hands.map(({ cards, won }, index) => (
        <li key={index}>
          <Cards cards={cards} />
          Hand {index + 1} {won && <b className="gain">won</b>}
        </li>
      ))}
    </ol>
  );
}

function Cards({ cards }: { cards: readonly string[] }) {
  return (
    <div className="review-cards">
      {cards.map((card) => (
        <Card key={card} card={card} />
      ))}
    </div>
  );
}
