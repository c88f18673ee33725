/** A game's only source of randomness. */
export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  nextInt(bound: number): number;
}

/** For an index that is in range by construction. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
  return item;
}
