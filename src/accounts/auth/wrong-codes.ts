import { Injectable } from '@nestjs/common';
import { Refusal } from '../../core/refusal';
import { Clock, MINUTE_MS, SECOND_MS } from '../../platform/clock';
import { sha256 } from '../../platform/sha256';
import { GuessesRepository } from './guesses.repository';

/** A kind of secret that is not one player's, and how many wrong ones an address may send in a minute. */
export interface CodeKind {
  readonly plural: string;
  readonly most: number;
}

/** High enough that the typos of a class behind one address shut nobody out. */
export const TYPED_BY_A_CLASS = 600;

/** Throttles guesses at codes. The count is in the database, so it holds across servers. */
@Injectable()
export class WrongCodes {
  constructor(
    private readonly guesses: GuessesRepository,
    private readonly clock: Clock,
  ) {}

  /** `check` gives `null` for a wrong code, and only that counts. Past the limit no code is checked. */
  async try<T>(
    { plural, most }: CodeKind,
    address: string,
    check: () => T | null | Promise<T | null>,
  ): Promise<T | null> {
    const [key, now] = [sha256(`${plural} from ${address}`), this.clock.now()];
    const wrong = await this.guesses.find(key, now);
    if (wrong && wrong.attempts >= most) {
      const seconds = Math.ceil((wrong.expiresAt.getTime() - now.getTime()) / SECOND_MS);
      throw new Refusal(
        'rate_limited',
        `There were ${most} wrong ${plural} from your address. Wait ${seconds} s.`,
        seconds,
      );
    }
    const result = await check();
    if (result === null) await this.guesses.count(key, now, this.clock.after(MINUTE_MS));
    return result;
  }
}
