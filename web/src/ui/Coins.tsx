import { range } from '../lib/format';

/** A fountain of coins from the middle of the window. */
export function Coins({ count }: { count: number }) {
  return (
    <div className="coins" aria-hidden>
      {range(count).map((coin) => (
        <i
          key={coin}
          style={{
            '--reach': ((coin * 37) % 41) / 20 - 1,
            '--rise': 0.5 + ((coin * 13) % 11) / 14,
            animationDelay: `${coin * 22}ms`,
          }}
        />
      ))}
    </div>
  );
}
