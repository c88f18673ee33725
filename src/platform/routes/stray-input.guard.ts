import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { InputError, type InputSource } from '../../core/input-error';
import { parseJsonBody } from '../../core/json';
import { unknownFields } from '../../core/parsers';
import { traitsOf } from './traits';
import { bytesOf } from '../http/bodies';

/** A route that takes no body or no query refuses one: `?seed=42` must not give a random game. */
@Injectable()
export class StrayInputGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    if (!request.routeOptions.url?.startsWith('/v1/')) return true;
    const { body, query } = traitsOf(context.getHandler());
    if (!query) refuseFields(request.query as object, 'parameter');
    if (!body) refuseFields(parseJsonBody(bytesOf(request)), 'body');
    return true;
  }
}

function refuseFields(input: object, source: InputSource): void {
  const faults = unknownFields(input, []);
  if (faults.length > 0) throw new InputError(faults, source);
}
