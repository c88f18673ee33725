import type { Random } from '../../../core/random';

export const HORSES = ['White', 'Blue', 'Green', 'Brown'] as const;
export type Horse = (typeof HORSES)[number];

export type PerHorse<T> = Readonly<Record<Horse, T>>;

/** A horse's weight over `TOTAL_WEIGHT` is its true chance of winning. */
export type Weights = PerHorse<number>;
export const TOTAL_WEIGHT = 10_000;

/** The four horses, the winner first. */
export type Order = readonly Horse[];

export function perHorse<T>(of: (horse: Horse, index: number) => T): PerHorse<T> {
  return {
    White: of('White', 0),
    Blue: of('Blue', 1),
    Green: of('Green', 2),
    Brown: of('Brown', 3),
  };
}

export function sumOver(horses: readonly Horse[], values: PerHorse<number>): number {
  return horses.reduce((sum, horse) => sum + values[horse], 0);
}

/** Draws first, second and third place in turn, each by weight among the horses still unplaced. */
export function drawOrder(weights: Weights, random: Random): Order {
  const unplaced: Horse[] = [...HORSES];
  const order: Horse[] = [];
  while (unplaced.length > 1) {
    let draw = random.nextInt(sumOver(unplaced, weights));
    const index = unplaced.findIndex((horse) => (draw -= weights[horse]) < 0);
    order.push(...unplaced.splice(index, 1));
  }
  return [...order, ...unplaced];
}
