import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidParameter } from '../../core/input-error';
import { KEY_HEADER, REPLAYED_HEADER } from '../http/headers';
import { fromRequest } from './parameters';

export const MAX_KEY_LENGTH = 255;

export interface IdempotencyKey {
  readonly text: string;
  /** Tells the client that it is getting the first answer again. */
  markReplayed(): void;
}

/** The request's `IdempotencyKey`, or `null`. */
export const Key = (): ParameterDecorator => fromRequest({ keyed: true }, keyOf);

export function keyOf({ headers }: FastifyRequest, reply: FastifyReply): IdempotencyKey | null {
  const header = headers['idempotency-key'];
  if (typeof header !== 'string') return null;
  const text = /^"(.*)"$/.exec(header)?.[1]?.replace(/\\(["\\])/g, '$1') ?? header;
  if (text === '' || text.length > MAX_KEY_LENGTH) {
    throw invalidParameter(KEY_HEADER, `must be 1 to ${MAX_KEY_LENGTH} characters, such as a UUID`);
  }
  return { text, markReplayed: () => void reply.header(REPLAYED_HEADER, 'true') };
}
