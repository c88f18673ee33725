import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { createStore, type Store } from '../lib/store';

/** The horses stand on the line for a moment before the start. */
export const LINE_UP_MS = -1200;

/** A hidden tab draws no frames, and the race waits for it. */
const LONGEST_FRAME_MS = 250;

interface Options {
  /** Names the race that is running. Another name starts again, and `null` stops the clock. */
  race: string | null;
  fromMs?: number;
  speed?: number;
  onTick: (ms: number) => void;
}

/** The time in a race. Only what watches the store is drawn again at every frame. */
export function useRaceClock({ race, fromMs = LINE_UP_MS, speed = 1, onTick }: Options) {
  const [clock] = useState<Store<number>>(() => createStore(fromMs));
  const rewind = useEffectEvent(() => clock.set(fromMs));
  const tick = useEffectEvent((elapsed: number) => {
    clock.set(clock.get() + Math.min(elapsed, LONGEST_FRAME_MS) * speed);
    onTick(clock.get());
  });
  useLayoutEffect(() => {
    if (race === null) return;
    rewind();
    let last = performance.now();
    let frame = requestAnimationFrame(function draw(now) {
      tick(Math.max(0, now - last));
      last = now;
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [race]);
  return clock;
}
