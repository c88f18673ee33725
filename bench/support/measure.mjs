/** The value below which `share` of the samples lie. */
export function percentile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (samples) => percentile(samples, 0.5);

export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Runs every contestant once in each round, starting one further on each time, so that a slow spell
 * of the machine falls on all alike. Gives each one's milliseconds by round, without the warm-up.
 */
export async function interleave(contestants, { rounds, warmUp = 1 }) {
  const names = Object.keys(contestants);
  const times = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      const time = await millisecondsOf(() => contestants[name](round));
      if (round >= warmUp) times[name].push(time);
    }
  }
  return times;
}

/** The median, over the rounds, of how many times as long `slow` took as `fast`. */
export function medianRatio(slow, fast) {
  return median(slow.map((time, round) => time / fast[round]));
}
