export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** The one source of the date, so that tests can cross midnight. */
export class Clock {
  now(): Date {
    return new Date();
  }

  after(spanMs: number): Date {
    return new Date(this.now().getTime() + spanMs);
  }
}
