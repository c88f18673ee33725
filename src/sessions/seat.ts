import type { FastifyRequest } from 'fastify';
import { callerOf } from '../accounts/auth/caller';
import type { Caller } from '../accounts/auth/player';
import { expected, type Parser, text } from '../core/values';
import { type IdempotencyKey, keyOf } from '../platform/routes/idempotency-key';
import { fromRequest, pathParameter } from '../platform/routes/parameters';
import type { Traits } from '../platform/routes/traits';

/** Who asks for which game session. */
export interface Seat {
  /** As it was sent, so perhaps no id at all. */
  readonly sessionId: string;
  readonly caller: Caller | null;
  readonly key?: IdempotencyKey | null;
}

const SEAT: Traits = {
  token: 'optional',
  refusals: ['not_found'],
  path: [{ name: 'id', type: String, description: 'The `id` that opening the game session gave.' }],
};

const seatOf = (request: FastifyRequest): Seat => ({
  sessionId: pathParameter(request, 'id', text),
  caller: callerOf(request),
});

/** The `Seat` of a request that reads. */
export const Watching = (): ParameterDecorator => fromRequest(SEAT, seatOf);

/** The `Seat` of a request that acts, with its idempotency key. */
export const Playing = (): ParameterDecorator =>
  fromRequest({ ...SEAT, keyed: true }, (request, reply) => ({
    ...seatOf(request),
    key: keyOf(request, reply),
  }));

const ordinal: Parser<number> = (value) => {
  if (!/^0*[1-9]\d*$/.test(text(value))) throw expected('a whole number from 1', value);
  return Number(value);
};

const NUMBER = { name: 'number', schema: { type: 'integer', minimum: 1, example: 1 } };

/** The `number` in a path, which counts from 1. */
export const Numbered = (description = 'The number of a finished round.'): ParameterDecorator =>
  fromRequest({ path: [{ ...NUMBER, description }] }, (request) =>
    pathParameter(request, 'number', ordinal),
  );
