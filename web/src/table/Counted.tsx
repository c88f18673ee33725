import { COUNTED_ROUNDS } from '../api/games';
import { count } from '../lib/format';

const WARN_AT = 25;

/** Says when the day's ranked rounds are about to stop counting, and when they have. */
export function Counted({ left = null }: { left?: number | null }) {
  if (left === null || left > WARN_AT) return null;
  return (
    <p className="counted small">
      {left > 0
        ? `The leaderboards take only ${count(left, 'more round')} of this game from you today.`
        : `You have played today's ${COUNTED_ROUNDS} rounds of this game. More still move your wallet, but no longer count on the leaderboards until midnight UTC.`}
    </p>
  );
}
