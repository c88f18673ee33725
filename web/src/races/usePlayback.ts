import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, atRound, call } from '../api/client';
import type { RacesSession, Timeline } from '../api/types';
import { useReducedMotion } from '../lib/browser';
import { savedMap, savedStore, type Store, useSaved, useStore } from '../lib/store';
import { LINE_UP_MS, useRaceClock } from './useRaceClock';

const SAVE_EVERY_MS = 250;

export const SPEEDS = { 1: '1×', 2: '2×', 4: '4×', 8: '8×' };
export const chosenSpeed = savedStore<`${keyof typeof SPEEDS}`>('speed', '1');

/** By game session: how many races this browser has finished showing, and its time in the next. */
const bookmarks = savedMap<{ seen: number; ms: number }>('watched', 20);

export interface Playback {
  readonly timeline: UseQueryResult<Timeline>;
  readonly running: boolean;
  readonly clock: Store<number>;
  /** Skips to the result. Absent where a room watches together, and nobody may get ahead. */
  readonly finish?: () => void;
}

/** Plays any race that has been run since this browser last looked, whoever started it. */
export function usePlayback({ id, round }: RacesSession): Playback {
  const number = round?.number ?? 0;
  const timeline = useQuery({
    queryKey: ['timeline', id, number],
    queryFn: () =>
      call(api.GET('/v1/races/sessions/{id}/rounds/{number}/timeline', atRound(id, number))),
    enabled: round !== null,
  });
  const speed = Number(useStore(chosenSpeed));
  const still = useReducedMotion();
  const bookmark = useSaved(bookmarks, id);
  const { seen, ms: savedMs } = bookmark ?? { seen: number, ms: LINE_UP_MS };
  const running = seen < number && !still;
  const finish = () => bookmarks.set(id, { seen: number, ms: LINE_UP_MS });

  const passedOver = !bookmark || (seen < number && still);
  useEffect(() => {
    if (passedOver) bookmarks.set(id, { seen: number, ms: LINE_UP_MS });
  }, [passedOver, id, number]);

  const clock = useRaceClock({
    race: running && timeline.data ? `${id} ${number}` : null,
    fromMs: seen === number - 1 ? savedMs : LINE_UP_MS,
    speed,
    onTick(ms) {
      if (ms >= (timeline.data?.durationMs ?? Infinity)) finish();
      else if (Math.abs(ms - savedMs) > SAVE_EVERY_MS * speed)
        bookmarks.set(id, { seen: number - 1, ms });
    },
  });
  return { timeline, running, clock, finish };
}
