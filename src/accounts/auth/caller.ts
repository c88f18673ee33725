import type { FastifyRequest } from 'fastify';
import { fromRequest } from '../../platform/routes/parameters';
import type { Caller } from './player';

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
