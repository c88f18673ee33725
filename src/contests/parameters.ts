import type { FastifyRequest } from 'fastify';
import { callerOf } from '../accounts/auth/caller';
import type { Caller } from '../accounts/auth/player';
import { text } from '../core/values';
import { readId } from '../platform/ids';
import { fromRequest, pathParameter } from '../platform/routes/parameters';
import type { Traits } from '../platform/routes/traits';
import { noContest } from './contests.repository';

const CONTEST: Traits = {
  refusals: ['not_found'],
  path: [{ name: 'id', type: String, description: "The contest's `id`." }],
};

function idOf(request: FastifyRequest): string {
  const id = readId('con', pathParameter(request, 'id', text));
  if (id === undefined) throw noContest();
  return id;
}

export const ContestId = (): ParameterDecorator => fromRequest(CONTEST, idOf);

/** A contest, and the player who asks to change it. Only its organiser may. */
export interface ManagedContest {
  readonly id: string;
  readonly caller: Caller;
}

export const ManagedContest = (): ParameterDecorator =>
  fromRequest(
    { ...CONTEST, token: 'required', refusals: ['not_found', 'forbidden'] },
    (request) => ({ id: idOf(request), caller: callerOf(request) }),
  );
