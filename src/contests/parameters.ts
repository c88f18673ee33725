import type { FastifyRequest } from 'fastify';
import { callerOf } from '../accounts/auth/caller';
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

/** The `Steering` of a request that only the organiser may send. */
export const Steered = (): ParameterDecorator =>
  fromRequest(
    { ...CONTEST, token: 'required', refusals: ['not_found', 'forbidden'] },
    (request) => ({ id: idOf(request), caller: callerOf(request) }),
  );
