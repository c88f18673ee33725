import type { FastifyRequest } from 'fastify';
import type { Cents } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { fromRequest } from '../../platform/routes/parameters';
import { clientOf } from '../../platform/http/rate-limit';

export interface Player {
  readonly id: number;
  readonly publicId: string;
  readonly name: string;
  readonly balance: Cents;
  readonly createdAt: Date;
}

/** A player, as the token that came with a request names them. */
export interface Caller extends Player {
  readonly tokenHash: string;
}

const CALLERS = new WeakMap<FastifyRequest, Caller>();

export function setCaller(request: FastifyRequest, caller: Caller): void {
  CALLERS.set(request, caller);
}

export function callerOf(request: FastifyRequest): Caller | null {
  return CALLERS.get(request) ?? null;
}

/** The `Caller`. Without a token, the request is refused. */
export const Me = (): ParameterDecorator => fromRequest({ token: 'required' }, callerOf);

/** The `Caller`, or `null` for a guest. */
export const MeOrGuest = (): ParameterDecorator => fromRequest({ token: 'optional' }, callerOf);

export const Address = (): ParameterDecorator => fromRequest({}, clientOf);

export function needsToken(what: string): Refusal {
  return new Refusal(
    'unauthenticated',
    `${what} needs a token. Log in at POST /v1/tokens, and send "Authorization: Bearer TOKEN".`,
  );
}

export function badToken(): Refusal {
  return new Refusal(
    'unauthenticated',
    'The token is unknown, has expired or was ended. Log in again, and send "Authorization: Bearer TOKEN".',
  );
}
