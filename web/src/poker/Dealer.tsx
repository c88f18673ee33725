import { useState } from 'react';
import { api, at, call } from '../api/client';
import { useTask } from '../api/hooks';
import type { PokerRound, PokerRules, PokerSession } from '../api/types';
import { count, decimal, money, range, toCents } from '../lib/format';
import { OutOfMoney } from '../table/Goodbye';
import type { GameProps } from '../table/Seat';
import { drawFields } from '../table/sessions';
import { Button } from '../ui/Button';
import { Fault } from '../ui/Form';
import { Net } from '../ui/Net';
import { Chips as ChipRow } from './Hand';
import { Review } from './Review';
import type { Chips } from './useChips';
import { describeBets, describeCards, describeShowdown, expectedCents, STREETS } from './words';

type Props = GameProps<PokerSession, PokerRules> & { chips: Chips };

/** What is happening, and the buttons that move the round on. */
export function Dealer({ table, rules, chips }: Props) {
  const { session } = table;
  const { round, actions } = session;
  const [reviewing, setReviewing] = useState(false);
  const move = nextMove({ table, rules, chips });
  const hint = useHint(round, chips, toCents(rules.chip));
  const betting = actions.includes('bet');
  return (
    <>
      <div className="dealer-says" role="status">
        <Situation round={round} chips={chips} betting={betting} />
        {betting && hint.text}
        <Fault>{(table.refusal ?? hint.refusal)?.message}</Fault>
      </div>
      <div className="row">
        <ChipRow count={0} fresh={chips.left} />
        {betting && session.mode === 'practice' && (
          <Button disabled={hint.busy} onClick={hint.ask}>
            Hint
          </Button>
        )}
        {round?.status === 'settled' && <Button onClick={() => setReviewing(true)}>Review</Button>}
        <Button
          look="primary"
          className="move"
          disabled={table.busy || !move.ready}
          onClick={move.play}
        >
          {move.label}
        </Button>
      </div>
      {round?.status !== 'in_progress' && !actions.includes('deal') && <OutOfMoney table={table} />}
      {round && reviewing && (
        <Review sessionId={session.id} number={round.number} onClose={() => setReviewing(false)} />
      )}
    </>
  );
}

function Situation({
  round,
  chips,
  betting,
}: {
  round: PokerRound | null;
  chips: Chips;
  betting: boolean;
}) {
  if (!round) return <p className="lead">Four hands, face up. Back the one that ends best.</p>;
  const cards = <p className="unseen">{describeCards(round)}</p>;
  if (round.status === 'settled') {
    return (
      <>
        {cards}
        <p className="lead">
          {describeShowdown(round)} Net <Net amount={round.net} />.
        </p>
      </>
    );
  }
  const todo = chips.left > 0 ? `place ${count(chips.left, 'chip')}` : 'ready to bet';
  return (
    <>
      {cards}
      <p className="lead">
        {STREETS[round.street]}: {betting ? todo : 'your bets are in'}.
      </p>
    </>
  );
}

/** One button plays the whole round, so the keyboard's focus never has to move. */
function nextMove({ table, rules, chips }: Props) {
  const { session } = table;
  const advance = () => call(api.POST('/v1/poker/sessions/{id}/advance', at(session)));
  if (session.actions.includes('advance')) {
    return { label: 'Turn the cards', ready: true, play: () => table.act(advance) };
  }
  if (session.actions.includes('bet')) {
    const bets = [...new Set(chips.placed)].map((hand) => ({
      hand,
      wager: decimal(chips.on(hand) * toCents(rules.chip)),
    }));
    const bet = () =>
      call(api.POST('/v1/poker/sessions/{id}/bets', { ...at(session), body: { bets } }));
    return {
      label: `Bet ${money(rules.streetStake)}`,
      ready: chips.left === 0,
      play: () => table.act(bet, advance),
    };
  }
  const deal = () =>
    call(api.POST('/v1/poker/sessions/{id}/deal', { ...at(session), body: drawFields(session) }));
  return {
    label: `Deal for ${money(rules.roundStake)}`,
    ready: session.actions.includes('deal'),
    play: () => table.act(deal),
  };
}

/** Asks for the best bets, and lays the chips out that way. */
function useHint(round: PokerRound | null, chips: Chips, chipCents: number) {
  const { busy, refusal, run } = useTask();
  const [hint, setHint] = useState<{ round: PokerRound; bets: string; cents: number }>();

  async function ask(about: PokerRound) {
    const { hands, board } = about;
    const backed = hands.flatMap(({ eligible }, index) => (eligible ? [index] : []));
    const body = {
      hands: hands.map(({ cards }) => cards),
      ...(board.length > 0 && { board, eligible: backed }),
    };
    const { bets, expectedNet } = await call(api.POST('/v1/poker/advice', { body }));
    chips.arrange(
      bets.flatMap(({ hand, wager }) => range(toCents(wager) / chipCents).map(() => hand)),
    );
    setHint({ round: about, bets: describeBets(bets), cents: expectedCents(expectedNet) });
  }
  const text = hint?.round === round && (
    <p className="muted small">
      Best is {hint.bets}. From here, best play nets <Net amount={hint.cents} /> on average.
    </p>
  );
  return { busy, refusal, text, ask: () => round && run(() => ask(round)) };
}
