import type { ReactNode } from 'react';
import type { PokerHand } from '../api/types';
import { classes, money, percent, range, toCents } from '../lib/format';
import { Card, holeName } from './Card';
import type { Chips } from './useChips';

export function ChipRow({ count, fresh = 0 }: { count: number; fresh?: number }) {
  return (
    <span className="chips" aria-hidden>
      {range(count + fresh).map((chip) => (
        <i key={chip} className={classes('chip', chip >= count && 'fresh')} />
      ))}
    </span>
  );
}

interface Props {
  index: number;
  hand: PokerHand;
  chance?: number;
  winningCards: ReadonlySet<string> | null;
  children: ReactNode;
}

export function Hand({ index, hand, chance, winningCards, children }: Props) {
  const name = `Hand ${index + 1}`;
  const shut = !hand.eligible && hand.won === null;
  return (
    <div
      className={classes('hand', shut && 'shut', hand.won && 'winner')}
      role="group"
      aria-label={name}
    >
      <span className="hand-label">{name}</span>
      <div className="hole">
        {hand.cards.map((card, place) => (
          <Card key={card} card={card} lit={winningCards?.has(card)} order={index + place * 4} />
        ))}
      </div>
      <p className="rank">{hand.rank?.name ?? holeName(hand.cards)}</p>
      {hand.won === null ? (
        <p className="chance" style={{ '--chance': chance ?? 0 }}>
          {chance !== undefined && (
            <>
              <strong>{percent(chance)}</strong> to win
            </>
          )}
        </p>
      ) : (
        <p className="chance outcome">{hand.won ? <strong>Won</strong> : 'Lost'}</p>
      )}
      <div className="betting">{children}</div>
    </div>
  );
}

interface SpotProps extends Pick<Props, 'index' | 'hand'> {
  chips: Chips;
  chipCents: number;
}

/** The player's bets on a hand: those sent, and the chips put down on this street. */
export function Spot({ index, hand, chips, chipCents }: SpotProps) {
  const placed = chips.on(index);
  const canPlace = chips.canPlace(index);
  const sent = toCents(hand.wager);
  const wager = sent + placed * chipCents;
  let caption = hand.eligible ? 'No bet' : 'Not backed';
  if (wager > 0) caption = money(wager);
  else if (canPlace) caption = 'Place a chip';
  return (
    <>
      <button
        type="button"
        className="spot"
        aria-label={`${caption} on hand ${index + 1}${wager > 0 && canPlace ? ': add a chip' : ''}`}
        aria-keyshortcuts={String(index + 1)}
        aria-disabled={!canPlace}
        onClick={() => chips.place(index)}
      >
        <ChipRow count={sent / chipCents} fresh={placed} />
        {wager > 0 ? <b>{caption}</b> : caption}
      </button>
      {placed > 0 && !chips.locked && (
        <TakeBack
          label={`Take a chip back from hand ${index + 1}`}
          last={placed === 1}
          onClick={() => chips.takeBack(index)}
        />
      )}
    </>
  );
}

function TakeBack({ label, last, onClick }: { label: string; last: boolean; onClick: () => void }) {
  return (
    <button
      type="button"
      className="take-back"
      aria-label={label}
      onClick={({ currentTarget }) => {
        // This button disappears with the last chip, so move the focus first.
        if (last) (currentTarget.previousElementSibling as HTMLElement).focus();
        onClick();
      }}
    >
      −
    </button>
  );
}

export function EmptyHand({ index, children }: Pick<Props, 'index' | 'children'>) {
  return (
    <div className="hand">
      <span className="hand-label">Hand {index + 1}</span>
      <div className="hole">
        <Card />
        <Card />
      </div>
      <p className="rank" />
      <p className="chance" />
      <div className="betting">{children}</div>
    </div>
  );
}
