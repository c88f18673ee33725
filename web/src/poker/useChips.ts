import { useEffect, useEffectEvent, useState } from 'react';
import type { PokerSession } from '../api/types';
import { savedMap, useSaved } from '../lib/store';
import type { Table } from '../table/useTable';

export interface Chips {
  /** The hand under each chip put down on this street, in the order of placing. */
  readonly placed: readonly number[];
  readonly left: number;
  readonly on: (hand: number) => number;
  readonly canPlace: (hand: number) => boolean;
  readonly place: (hand: number) => void;
  /** From the given hand, or else the latest. */
  readonly takeBack: (hand?: number) => void;
  readonly arrange: (placed: readonly number[]) => void;
  /** Keeps the chips as they lie until the table's move has been answered. */
  readonly lock: () => void;
  readonly locked: boolean;
}

const unsent = savedMap<readonly number[]>('chips', 20);

/** A street's chips before they are sent. They are saved by street, so none lands on a later one. */
export function useChips({ session, busy }: Table<PokerSession>, perStreet: number): Chips {
  const round = session.actions.includes('bet') ? session.round : null;
  const street = round ? `${session.id} ${round.number} ${round.street}` : '';
  const saved = useSaved(unsent, street) ?? [];
  const [sent, setSent] = useState<{ street: string; placed: readonly number[] }>();
  const locked = busy && sent?.street === street;
  const placed = locked ? sent.placed : saved;
  const left = round ? perStreet - placed.length : 0;
  const arrange = (next: readonly number[]) => unsent.set(street, next);
  const canPlace = (hand: number) => left > 0 && round?.hands[hand]?.eligible === true;
  const chips: Chips = {
    placed,
    left,
    arrange,
    canPlace,
    locked,
    lock: () => setSent({ street, placed }),
    on: (hand) => placed.filter((under) => under === hand).length,
    place(hand) {
      if (canPlace(hand)) arrange([...placed, hand]);
    },
    takeBack(hand) {
      const chip = hand === undefined ? placed.length - 1 : placed.lastIndexOf(hand);
      if (chip >= 0 && !locked) arrange(placed.toSpliced(chip, 1));
    },
  };
  useChipKeys(chips);
  return chips;
}

function useChipKeys({ place, takeBack }: Chips): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog')) return;
    // Uses the key's position, because Shift and some keyboard layouts change the character.
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    if (digit) (event.shiftKey ? takeBack : place)(Number(digit) - 1);
    else if (event.key === 'Backspace') takeBack();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
