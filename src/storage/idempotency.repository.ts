import { Injectable } from '@nestjs/common';
import { Refusal } from '../core/refusal';
import { Database, rows, type Work } from './database';
import { IdempotencyKeyRow } from './entities/idempotency-key.entity';
import type { IdempotencyKey } from '../platform/routes/idempotency-key';
import { Clock, DAY_MS, MINUTE_MS } from '../platform/clock';
import { sha256 } from '../platform/sha256';

/** A day, and a margin for servers whose clocks differ. */
export const KEY_LIFETIME_MS = DAY_MS + 10 * MINUTE_MS;

/** A key as one request uses it. */
export interface KeyedRequest extends IdempotencyKey {
  readonly scope: string;
  readonly requestHash: string;
}

export type Remembered = Pick<IdempotencyKeyRow, 'requestHash' | 'response'>;

/** `request` is the parsed one, so `5` and `"5.00"` are the same request. */
export function keyRequest(
  key: IdempotencyKey | null | undefined,
  scope: string,
  request: object,
): KeyedRequest | null {
  return key ? { ...key, scope, requestHash: sha256(JSON.stringify(request)) } : null;
}

export function answerAgain(keyed: KeyedRequest, { requestHash, response }: Remembered): object {
  if (requestHash !== keyed.requestHash) {
    throw new Refusal(
      'idempotency_key_reused',
      'This Idempotency-Key came with another request. Send a new key with each new request.',
    );
  }
  keyed.markReplayed();
  return response;
}

// Updating a row that is there locks it and gives it back, after waiting for its first writer.
const TAKE_KEY = `
  INSERT INTO idempotency_keys AS k (scope, key, request_hash, response, expires_at)
  VALUES ($1, $2, $3, 'null', $4)
  ON CONFLICT (scope, key) DO UPDATE SET expires_at = k.expires_at
  RETURNING request_hash AS "requestHash", response`;

/** Keys for openings and refills. An action's key travels in the statement that stores the action. */
@Injectable()
export class IdempotencyRepository {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Runs `work` in a transaction that also holds the key, so a refusal leaves neither behind. */
  once<Answer extends object>(keyed: KeyedRequest | null, work: Work<Answer>): Promise<Answer> {
    return this.database.transaction(async (manager) => {
      if (!keyed) return work(manager);
      const { scope, text: key, requestHash } = keyed;
      const parameters = [scope, key, requestHash, this.clock.after(KEY_LIFETIME_MS)];
      const [taken] = await rows<Partial<Remembered>>(manager, TAKE_KEY, parameters);
      if (taken?.response) return answerAgain(keyed, taken as Remembered) as Answer;

      const response: object = await work(manager);
      await manager.update(IdempotencyKeyRow, { scope, key }, { response });
      return response as Answer;
    });
  }
}
