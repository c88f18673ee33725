import type { SymbolName } from '../api/types';
import { classes, range } from '../lib/format';
import { ReelSymbol } from './ReelSymbol';

interface Props {
  /** The order of the symbols round the drum. */
  symbols: readonly SymbolName[];
  from: SymbolName;
  to: SymbolName;
  /** Reels further right turn for longer. */
  place: number;
  spinning: boolean;
  winning: boolean;
  onStop?: () => void;
}

export function Reel({ symbols, from, to, place, spinning, winning, onStop }: Props) {
  const { length } = symbols;
  const top = symbols.indexOf(to);
  const steps = spinning
    ? ((symbols.indexOf(from) - top + length) % length) + length * (place + 2)
    : 0;
  // The strip ends with `to` on the line, and starts `steps` further down it, at `from`.
  const strip = range(steps + 5).map((cell) => symbols[(top + cell - 2 + length) % length] ?? to);
  return (
    <div className={classes('reel', winning && 'winning')}>
      <div
        className={classes('strip', spinning && 'spinning')}
        style={{ '--steps': steps, '--place': place }}
        onAnimationEnd={(event) => {
          if (event.target === event.currentTarget) onStop?.();
        }}
      >
        {strip.map((name, cell) => (
          <ReelSymbol key={cell} name={name} />
        ))}
      </div>
    </div>
  );
}
