import { once } from './once';
import { flushPattern, HAND_SIZE, type Pattern, plainPattern } from './pattern';
import { forEachMix } from './rank-mixes';

/** Every five-card pattern, numbered in order from 1 (7-5-4-3-2) to 7462 (a royal flush). */
const strengths = once(() => {
  const patterns: Pattern[] = [];
  forEachMix(HAND_SIZE, (ranks, twice, thrice, fourTimes) => {
    patterns.push(plainPattern(ranks, twice, thrice, fourTimes));
    if (!twice) patterns.push(flushPattern(ranks));
  });
  const numbered = new Map<Pattern, number>();
  for (const pattern of Int32Array.from(patterns).sort()) numbered.set(pattern, numbered.size + 1);
  return numbered;
});

/** 0 for what is no five-card pattern, such as the flush of a suit that has too few cards. */
export function strengthOfPattern(pattern: Pattern): number {
  return strengths().get(pattern) ?? 0;
}
