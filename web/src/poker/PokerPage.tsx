import { api, call } from '../api/client';
import { useLoad } from '../api/hooks';
import type { PokerRound, PokerRules, PokerSession } from '../api/types';
import { money, range, toCents } from '../lib/format';
import { Goodbye } from '../table/Goodbye';
import { type GameProps, Seat } from '../table/Seat';
import { TableBar } from '../table/TableBar';
import { Coins } from '../ui/Coins';
import { Card } from './Card';
import { Dealer } from './Dealer';
import { EmptyHand, Hand } from './Hand';
import { useChips } from './useChips';
import { STREETS } from './words';
import './poker.css';

export function PokerPage() {
  return <Seat game="poker" loadRules={() => call(api.GET('/v1/poker/rules'))} view={Poker} />;
}

function Poker({ table, rules }: GameProps<PokerSession, PokerRules>) {
  const { session } = table;
  const { round } = session;
  const chipCents = toCents(rules.chip);
  const chips = useChips(
    session.actions.includes('bet') ? round : null,
    toCents(rules.streetStake) / chipCents,
  );
  const odds = useOdds(round);
  const winningCards =
    round?.status === 'settled'
      ? new Set(round.hands.flatMap(({ won, rank }) => (won && rank ? rank.best : [])))
      : null;

  return (
    <>
      <TableBar table={table} forfeit={round?.status === 'in_progress' ? round.wager : undefined} />
      <section className="felt" aria-label="Poker table" key={round?.number}>
        <ol className="streets" aria-label="Streets">
          {Object.entries(STREETS).map(([street, name]) => (
            <li key={street} aria-current={street === round?.street ? 'step' : undefined}>
              {name}
            </li>
          ))}
        </ol>
        <div className="board" role="group" aria-label="Board">
          {range(5).map((place) => {
            const card = round?.board[place];
            if (!card) return <span key={place} className="card gap" />;
            return (
              <Card
                key={card}
                card={card}
                lit={winningCards?.has(card)}
                order={place < 3 ? place * 2 : 0}
              />
            );
          })}
        </div>
        <p className="motto">Texas Solitaire · Winning hands pay {rules.pays}×</p>
        <div className="hands">
          {round?.hands.map((hand, index) => (
            <Hand
              key={index}
              {...{ index, hand, chipCents, winningCards }}
              chance={odds?.hands[index]?.chance}
              placed={chips.on(index)}
              canPlace={chips.canPlace(index)}
              onPlace={() => chips.place(index)}
              onTakeBack={() => chips.takeBack(index)}
            />
          )) ?? range(rules.hands).map((index) => <EmptyHand key={index} index={index} />)}
        </div>
        {round && winningCards && toCents(round.net) > 0 && <Coins count={30} />}
      </section>
      <div className="dealer panel">
        {session.status === 'closed' ? (
          <Goodbye table={table} />
        ) : (
          <Dealer {...{ table, rules, chips }} />
        )}
      </div>
      <p className="how-to muted small">
        A round costs {money(rules.roundStake)}: you spread {money(rules.streetStake)} over the
        hands before the flop, on the flop and on the turn. Only hands backed before the flop can be
        backed later.{' '}
        <span className="keys">
          <kbd>1</kbd>–<kbd>{rules.hands}</kbd> place a chip; with <kbd>Shift</kbd>, or{' '}
          <kbd>Backspace</kbd>, take one back.
        </span>
      </p>
    </>
  );
}

function useOdds(round: PokerRound | null) {
  const body = { hands: round?.hands.map(({ cards }) => cards) ?? [], board: round?.board };
  return useLoad(round && JSON.stringify(body), () => call(api.POST('/v1/poker/odds', { body })))
    .data;
}
