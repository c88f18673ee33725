/** Where a key would like to sit, and the bucket of keys that must move together. */
export interface HashLayout {
  readonly bucketCount: number;
  /** A power of two. */
  readonly slotCount: number;
  bucketOf(key: number): number;
  homeOf(key: number): number;
}

/**
 * Finds a shift for each bucket, so that `homeOf(key) ^ shifts[bucketOf(key)]` gives every key a
 * slot of its own. The fullest buckets choose first, while most slots are still free.
 */
export function findShifts(keys: readonly number[], layout: HashLayout): Uint16Array {
  const buckets = Array.from({ length: layout.bucketCount }, (): number[] => []);
  for (const key of keys) buckets[layout.bucketOf(key)]?.push(layout.homeOf(key));

  const shifts = new Uint16Array(layout.bucketCount);
  const taken = new Uint8Array(layout.slotCount);
  const fullest = buckets.reduce((most, homes) => Math.max(most, homes.length), 0);
  for (let size = fullest; size > 0; size--) {
    buckets.forEach((homes, bucket) => {
      if (homes.length === size) shifts[bucket] = takeSlots(homes, taken);
    });
  }
  return shifts;
}

/** Odd, so that it reaches every shift, and long, so that it leaves a crowded stretch at once. */
const STRIDE = 40_503;

function takeSlots(homes: readonly number[], taken: Uint8Array): number {
  for (let attempt = 0; attempt < taken.length; attempt++) {
    const shift = (attempt * STRIDE) & (taken.length - 1);
    let free = 0;
    while (free < homes.length && !taken[(homes[free] ?? 0) ^ shift]) free++;
    if (free < homes.length) continue;
    for (const home of homes) taken[home ^ shift] = 1;
    return shift;
  }
  throw new RangeError(`The keys do not fit in ${taken.length} slots.`);
}
