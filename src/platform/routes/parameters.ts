import { createParamDecorator, type ExecutionContext, Query } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { inParameters } from '../../core/input-error';
import { parseJsonBody } from '../../core/json';
import type { Parser } from '../../core/values';
import { bytesOf } from '../http/bodies';
import { clientOf } from '../http/rate-limit';
import { readRequest } from '../validation/read-request';
import type { RequestClass } from '../validation/request-fields';
import { describeRequest } from './fields';
import { type Traits, withTraits } from './traits';

/** The DTO class is named, not inferred: a generic parameter's type is erased. */
export function JsonBody(dto: RequestClass): ParameterDecorator {
  return fromRequest({ body: dto }, (request) => readRequest(dto, parseJsonBody(bytesOf(request))));
}

/** A body that is left as bytes, for a worker or for a handler that knows more than its class. */
export function BytesOf(dto: RequestClass, bodyLimit?: number): ParameterDecorator {
  return fromRequest({ body: dto, bodyLimit }, bytesOf);
}

export function QueryOf(dto: RequestClass): ParameterDecorator {
  describeRequest(dto, 'query');
  const transform = (query: unknown) => inParameters(() => readRequest(dto, query));
  return withTraits({ query: true }, Query({ transform }));
}

/** A handler's parameter that is read from the request, and what it says about the operation. */
export function fromRequest(
  traits: Traits,
  read: (request: FastifyRequest, reply: FastifyReply) => unknown,
): ParameterDecorator {
  const decorator = createParamDecorator((_: unknown, context: ExecutionContext) => {
    const http = context.switchToHttp();
    return read(http.getRequest(), http.getResponse());
  });
  return withTraits(traits, decorator());
}

export function pathParameter<T>(request: FastifyRequest, name: string, parse: Parser<T>): T {
  return inParameters(() => parse((request.params as Record<string, unknown>)[name]), name);
}

/** The client's address, as limits count it. */
export const Address = (): ParameterDecorator => fromRequest({}, clientOf);
