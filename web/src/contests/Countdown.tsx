import { useEffect, useState } from 'react';
import { classes, dateTime } from '../lib/format';
import type { Live } from './useContest';

/** The whole seconds until a time, and 0 from then on. */
function useSecondsUntil(time: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.ceil((time - now) / 1000));
}

export function Countdown({ at, time, ends }: NonNullable<Live['deadline']>) {
  const seconds = useSecondsUntil(at);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return (
    <span className={classes('countdown', seconds <= 5 && 'loss')} role="timer">
      {ends ? 'Ends' : 'Next'} {seconds < 3600 ? `in ${clock}` : dateTime(time)}
    </span>
  );
}
