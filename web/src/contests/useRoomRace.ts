import { useQuery } from '@tanstack/react-query';
import { useLayoutEffect, useState } from 'react';
import { api, atRound, call } from '../api/client';
import type { Session } from '../api/types';
import { useReducedMotion } from '../lib/browser';
import { createStore } from '../lib/store';
import type { Playback } from '../races/usePlayback';
import { LINE_UP_MS } from '../races/useRaceClock';
import type { Live } from './useContest';

/** With reduced motion a race is shown as stills, because a shared race cannot be skipped. */
const STILL_MS = 2000;

/**
 * Plays a shared race by the server's clock, so that it ends on every screen at once, whenever each
 * was opened. It counts as running until it is known to be over.
 */
export function useRoomRace({ contest, shownAt }: Live, session?: Session): Playback {
  const shared = contest.game === 'races' && contest.pace === 'together';
  const latest = contest.round?.number ?? 0;
  const number = shared ? ((session ?? contest).round?.number ?? 0) : 0;
  const timeline = useQuery({
    queryKey: ['timeline', (session ?? contest).id, number],
    queryFn: () =>
      call(
        api.GET(
          `/v1/races/${session ? 'sessions' : 'contests'}/{id}/rounds/{number}/timeline`,
          atRound((session ?? contest).id, number),
        ),
      ),
    enabled: number > 0,
  });
  const [seen, setSeen] = useState(0);
  const [clock] = useState(() => createStore(LINE_UP_MS));
  const still = useReducedMotion();
  const running = number > seen;
  // A game session can be read a moment before or after the stream tells of its race.
  const startedAt = number === latest ? shownAt : number > latest ? Infinity : -Infinity;
  const durationMs = timeline.data?.durationMs;

  useLayoutEffect(() => {
    if (!running || durationMs === undefined) return;
    let frame = 0;
    const draw = () => {
      const ms = Math.max(0, Date.now() - startedAt) + LINE_UP_MS;
      if (ms >= durationMs) {
        setSeen(number);
        return;
      }
      clock.set(still ? ms - (ms % STILL_MS) : ms);
      frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, [running, number, startedAt, durationMs, still, clock]);
  return { timeline, running, clock };
}
