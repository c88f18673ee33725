import { Injectable } from '@nestjs/common';
import { itemAt } from '../../core/random';
import { Refusal } from '../../core/refusal';
import { Clock, MINUTE_MS, SECOND_MS } from '../../platform/clock';
import { sha256 } from '../../platform/sha256';
import { KeyedBatcher } from '../../storage/batcher';
import { LoginAttemptsRepository } from './login-attempts.repository';

/** A kind of secret that is not one player's, and how many wrong ones an address may send in a minute. */
export interface CodeKind {
  readonly plural: string;
  readonly most: number;
}

/** High enough that the typos of a class behind one address shut nobody out. */
export const TYPED_BY_A_CLASS = 600;

interface Guess {
  readonly kind: CodeKind;
  readonly check: () => unknown;
}

/** Throttles guesses at codes. The count is in the database, so it holds across servers. */
@Injectable()
export class CodeThrottleService {
  /** Codes from one address are checked in order of arrival, in batches that read the count once. */
  private readonly batches = new KeyedBatcher((key, batch: Guess[]) =>
    this.checkGuesses(key, batch),
  );

  constructor(
    private readonly guesses: LoginAttemptsRepository,
    private readonly clock: Clock,
  ) {}

  /**
   * `check` gives `null` for a wrong code, and only that counts. It must change nothing, since its
   * result may be dropped. `guesser` is an address, or a `Device` that has logged in before.
   */
  async try<T>(
    kind: CodeKind,
    guesser: string,
    check: () => T | null | Promise<T | null>,
  ): Promise<T | null> {
    const key = sha256(`${kind.plural} from ${guesser}`);
    const result = await this.batches.submit(key, { kind, check });
    if (result instanceof Refusal) throw result;
    return result as T | null;
  }

  /** Whatever comes after the last wrong code that is allowed is refused, whether right or wrong. */
  private async checkGuesses(key: string, batch: Guess[]): Promise<unknown[]> {
    const { kind } = itemAt(batch, 0);
    const before = await this.guesses.find(key, this.clock.now());
    if (before && before.attempts >= kind.most) throw lockedOut(kind, before.expiresAt, this.clock);

    const results = await Promise.all(batch.map(({ check }) => check()));
    const added = results.filter((result) => result === null).length;
    if (added === 0) return results;

    const expiry = this.clock.after(MINUTE_MS);
    const after = await this.guesses.count(key, this.clock.now(), expiry, added);
    // This includes what other servers have counted meanwhile.
    let wrong = after.attempts - added;
    return results.map((result) => {
      if (wrong >= kind.most) return lockedOut(kind, after.expiresAt, this.clock);
      if (result === null) wrong++;
      return result;
    });
  }
}

/** The refusal of a guesser who has sent all the wrong guesses that are allowed `until` some time. */
export function lockedOut({ plural, most }: CodeKind, until: Date, clock: Clock): Refusal {
  const seconds = Math.max(1, Math.ceil((until.getTime() - clock.now().getTime()) / SECOND_MS));
  const detail = `There were ${most} wrong ${plural} from your address or device. Wait ${seconds} s.`;
  return new Refusal('rate_limited', detail, seconds);
}
