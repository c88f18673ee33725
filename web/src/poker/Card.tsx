import { classes } from '../lib/format';

const SUITS: Partial<Record<string, { name: string; colour: string; path: string }>> = {
  c: {
    name: 'clubs',
    colour: '#16191f',
    path: 'M10 0a4.7 4.7 0 0 0-3.9 7.3A4.7 4.7 0 1 0 9 14c-.2 2.6-1 4.4-2.8 6h7.6c-1.8-1.6-2.6-3.4-2.8-6a4.7 4.7 0 1 0 2.9-6.7A4.7 4.7 0 0 0 10 0z',
  },
  d: {
    name: 'diamonds',
    colour: '#c8142f',
    path: 'M10 0q3.4 5.6 8 10-4.6 4.4-8 10Q6.6 14.4 2 10q4.6-4.4 8-10z',
  },
  h: {
    name: 'hearts',
    colour: '#c8142f',
    path: 'M10 19.5C7 14.5.5 11.5.5 6 .5.5 8-1 10 5c2-6 9.5-4.5 9.5 1 0 5.5-6.5 8.5-9.5 13.5z',
  },
  s: {
    name: 'spades',
    colour: '#16191f',
    path: 'M10 0C7 4.5 1 7.5 1 12c0 4.4 5.8 5.4 8.1 2-.2 2.6-1.1 4.4-2.9 6h7.6c-1.8-1.6-2.7-3.4-2.9-6 2.3 3.4 8.1 2.4 8.1-2 0-4.5-6-7.5-9-12z',
  },
};

const RANKS = '23456789TJQKA';
const RANK_NAMES = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');

const rankOf = (card: string) => RANKS.indexOf(card.charAt(0));
const rankName = (card: string) => RANK_NAMES[rankOf(card)] ?? '?';

/** What the court cards wear, above their suit. */
const HEADWEAR: Partial<Record<string, string>> = {
  K: 'M2 17 0 5l7 5 6-7V1h-2v-2h2v-2h2v2h2v2h-2v2l6 7 7-5-2 12z',
  Q: 'M3 17 0 7l5 4 2-8 4 7 3-10 3 10 4-7 2 8 5-4-3 10q-11-3-22 0z',
  J: 'M4 17C4 12 2 10-1 12-1 4 7 3 10 9 10 4 12 1 14-1c2 2 4 5 4 10 3-6 11-5 11 3-3-2-5 0-5 5z',
};

export const cardName = (card: string): string =>
  `${rankName(card)} of ${SUITS[card.charAt(1)]?.name ?? '?'}`;

/** What players call two cards, which have no rank until the flop. */
export function holeName(cards: readonly string[]): string {
  const [high = '', low = ''] = cards.toSorted((a, b) => rankOf(b) - rankOf(a));
  if (rankOf(high) === rankOf(low)) return `pocket ${rankName(high).replace(/x$/, 'xe')}s`;
  const suits = high.charAt(1) === low.charAt(1) ? 'suited' : 'offsuit';
  return `${rankName(high)}-${rankName(low)} ${suits}`;
}

interface Props {
  /** Face down when absent. */
  card?: string;
  /** At a showdown: whether it is one of the winning five. */
  lit?: boolean;
  /** Its position in the order of dealing. */
  order?: number;
}

export function Card({ card, lit, order = 0 }: Props) {
  if (!card) return <span className="card back" />;
  const rank = card.charAt(0);
  const suit = SUITS[card.charAt(1)];
  const headwear = HEADWEAR[rank];
  return (
    <svg
      className={classes('card face', lit && 'lit', lit === false && 'dim')}
      style={{ '--order': order }}
      viewBox="0 0 60 84"
      fill={suit?.colour}
      role="img"
      aria-label={`${cardName(card)}${lit ? ', winning card' : ''}`}
    >
      <text x="14.5" y="22" letterSpacing={rank === 'T' ? -2 : 0}>
        {rank === 'T' ? '10' : rank}
      </text>
      <path d={suit?.path} transform="translate(8 26.5) scale(.65)" />
      {headwear && (
        <path
          d={headwear}
          transform="translate(25.5 29) scale(.9)"
          fill="#e9b23c"
          stroke="#8a5d0b"
        />
      )}
      <path
        d={suit?.path}
        transform={headwear ? 'translate(24 48) scale(1.4)' : 'translate(21 44) scale(1.6)'}
      />
    </svg>
  );
}
