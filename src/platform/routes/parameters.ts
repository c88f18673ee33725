import { Body, createParamDecorator, type ExecutionContext, Query } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidParameter, InputError } from '../../core/input-error';
import { attempt, type Parser } from '../../core/parsers';
import { type BodyDto, type Traits, withTraits } from './traits';
import { bytesOf } from '../http/bodies';
import { InputPipe } from './input.pipe';

/** The DTO class is named, not inferred: a generic parameter's type is erased. */
export function JsonBody(dto: BodyDto): ParameterDecorator {
  return withTraits({ body: dto }, Body(new InputPipe(dto, 'body')));
}

/** A large body, left as bytes for a worker to parse. */
export function BytesOf(dto: BodyDto, bodyLimit: number): ParameterDecorator {
  return fromRequest({ body: dto, bodyLimit }, bytesOf);
}

export function QueryOf(dto: new () => object): ParameterDecorator {
  return withTraits({ query: true }, Query(new InputPipe(dto, 'parameter')));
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
  const parsed = attempt(parse, (request.params as Record<string, unknown>)[name]);
  if (!(parsed instanceof InputError)) return parsed;
  throw invalidParameter(name, parsed.faults.map((fault) => fault.complaint).join());
}
