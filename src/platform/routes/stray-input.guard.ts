import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { InputError } from '../../core/input-error';
import { unknownFields } from '../../core/values';
import { traitsOf } from './traits';

/** A route that takes no body or no query refuses one: `?seed=42` must not give a random game. */
@Injectable()
export class StrayInputGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { body, query } = traitsOf(context.getHandler());
    const inQuery = query ? [] : unknownFields(request.query as object, []);
    const inBody = body ? [] : unknownFields(request.body ?? {}, []);
    if (inQuery.length + inBody.length === 0 || !request.routeOptions.url?.startsWith('/v1/'))
      return true;
    throw inQuery.length > 0 ? new InputError(inQuery, 'parameter') : new InputError(inBody);
  }
}
