import { useEffect, useEffectEvent, useState } from 'react';
import { api, atRound, call } from '../api/client';
import { useLoad } from '../api/hooks';
import type { RacesSession } from '../api/types';
import { useReducedMotion } from '../lib/browser';
import { createStore, savedStore, type Store, useStore } from '../lib/store';

/** The horses stand on the line for this long before the off. */
const LINE_UP_MS = 1200;
/** A hidden tab draws no frames, and the race waits for it. */
const LONGEST_FRAME_MS = 250;
const SAVE_EVERY_MS = 250;

/** How far this browser has watched each game session's unfinished race. */
const bookmarks = savedStore<Partial<Record<string, number>>>('races', {});

function bookmark(race: string, ms: number | undefined): void {
  bookmarks.set({ ...bookmarks.get(), [race]: ms });
}

/** Called before a start is sent, so that even an immediate reload shows the race. */
export function expectRace({ id, round }: RacesSession): void {
  bookmark(`${id}/${(round?.number ?? 0) + 1}`, -LINE_UP_MS);
}

/** Plays the last race's timeline. Only what watches `clock` is drawn again at every frame. */
export function usePlayback({ id, round }: RacesSession, speed: number) {
  const race = round && `${id}/${round.number}`;
  const { data: timeline, refusal } = useLoad(race, () =>
    call(
      api.GET('/v1/races/sessions/{id}/rounds/{number}/timeline', atRound(id, round?.number ?? 0)),
    ),
  );
  const savedMs = useStore(bookmarks)[race ?? ''];
  const still = useReducedMotion();
  const running = savedMs !== undefined && !refusal && !(still && timeline);
  const [clock] = useState<Store<number>>(() => createStore(savedMs ?? -LINE_UP_MS));

  const finish = () => {
    if (race) bookmark(race, undefined);
  };
  const rewind = useEffectEvent(() => clock.set(savedMs ?? -LINE_UP_MS));
  const tick = useEffectEvent((elapsed: number) => {
    if (!race || !timeline || savedMs === undefined) return;
    const ms = clock.get() + Math.min(elapsed, LONGEST_FRAME_MS) * speed;
    clock.set(ms);
    if (ms >= timeline.durationMs) finish();
    else if (ms - savedMs > SAVE_EVERY_MS * speed) bookmark(race, ms);
  });

  useEffect(() => {
    if (!running) return;
    rewind();
    let last = performance.now();
    let frame = requestAnimationFrame(function draw(now) {
      tick(Math.max(0, now - last));
      last = now;
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [running, race]);

  useEffect(() => {
    if (race && still) bookmark(race, undefined);
  }, [race, still]);

  return { timeline, running, clock, finish };
}
