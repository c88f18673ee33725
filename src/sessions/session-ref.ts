import type { FastifyRequest } from 'fastify';
import { callerOf } from '../accounts/auth/caller';
import type { Caller } from '../accounts/auth/player';
import { expected, type Parser, text } from '../core/values';
import { type IdempotencyKey, keyOf } from '../platform/routes/idempotency-key';
import { fromRequest, pathParameter } from '../platform/routes/parameters';
import { showVersion, versionsOf } from '../platform/routes/preconditions';
import type { Traits } from '../platform/routes/traits';

/** Who asks for which game session. */
export interface SessionRef {
  /** The text in the path, which may not be a valid id. */
  readonly sessionId: string;
  readonly caller: Caller | null;
  readonly key?: IdempotencyKey | null;
  /** The versions on which the client is willing to act. Without them, any. */
  readonly versions?: readonly string[] | null;
  /** Tells the client the version of the answer. */
  readonly onAnswer?: (version: number) => void;
}

const SESSION: Traits = {
  token: 'optional',
  refusals: ['not_found'],
  path: [{ name: 'id', type: String, description: 'The `id` that opening the game session gave.' }],
};

const idOf = (request: FastifyRequest) => pathParameter(request, 'id', text);

/** A request that acts also takes an idempotency key and a precondition. */
export function SessionRef({ readOnly = false } = {}): ParameterDecorator {
  if (readOnly)
    return fromRequest(SESSION, (request) => ({
      sessionId: idOf(request),
      caller: callerOf(request),
    }));
  return fromRequest(
    {
      ...SESSION,
      keyed: true,
      conditional: true,
      refusals: ['not_found', 'stale_version', 'action_not_allowed'],
    },
    (request, reply): SessionRef => ({
      sessionId: idOf(request),
      caller: callerOf(request),
      key: keyOf(request, reply),
      versions: versionsOf(request),
      onAnswer: (version) => showVersion(reply, version),
    }),
  );
}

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
