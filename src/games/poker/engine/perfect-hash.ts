/** A hash-and-displace table: each key has a home slot, and a bucket whose keys share one shift. */
export interface HashLayout {
  readonly bucketCount: number;
  /** A power of two. */
  readonly slotCount: number;
  readonly bucketOf: (key: number) => number;
  readonly homeOf: (key: number) => number;
}

/** Odd, so that every shift is tried, and large, so that the search leaves a full region quickly. */
const STRIDE = 40_503;
const MAX_BUCKET_SIZE = 16;

/**
 * Finds a shift for each bucket, so that `homeOf(key) ^ shifts[bucketOf(key)]` gives every key a
 * slot of its own. The fullest buckets choose first, while most slots are still free.
 */
export function findShifts(keys: Int32Array, layout: HashLayout): Uint16Array {
  const { bucketCount, bucketOf, homeOf } = layout;
  const sizes = new Uint8Array(bucketCount);
  const homes = new Uint16Array(bucketCount * MAX_BUCKET_SIZE);
  keys.forEach((key) => {
    const bucket = bucketOf(key);
    const size = sizes[bucket] ?? 0;
    if (size === MAX_BUCKET_SIZE) throw new RangeError(`Bucket ${bucket} has too many keys.`);
    homes[bucket * MAX_BUCKET_SIZE + size] = homeOf(key);
    sizes[bucket] = size + 1;
  });

  const shifts = new Uint16Array(bucketCount);
  const taken = new Uint8Array(layout.slotCount);
  for (let size = MAX_BUCKET_SIZE; size > 0; size--) {
    for (let at = sizes.indexOf(size); at >= 0; at = sizes.indexOf(size, at + 1)) {
      shifts[at] = takeSlots(homes, at * MAX_BUCKET_SIZE, at * MAX_BUCKET_SIZE + size, taken);
    }
  }
  return shifts;
}

function takeSlots(homes: Uint16Array, first: number, end: number, taken: Uint8Array): number {
  for (let attempt = 0; attempt < taken.length; attempt++) {
    const shift = (attempt * STRIDE) & (taken.length - 1);
    let key = first;
    while (key < end && !taken[(homes[key] ?? 0) ^ shift]) key++;
    if (key < end) continue;
    for (key = first; key < end; key++) taken[(homes[key] ?? 0) ^ shift] = 1;
    return shift;
  }
  throw new RangeError(`The keys do not fit in ${taken.length} slots.`);
}
