import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { inParameters } from '../../core/input-error';
import { parseJsonBody } from '../../core/json';
import { bytesOf } from '../http/bodies';
import { readRequest } from '../validation/read-request';
import { NoFieldsDto } from '../validation/request-fields';
import { traitsOf } from './traits';

/** A route that takes no body or no query refuses one: `?seed=42` must not give a random game. */
@Injectable()
export class StrayInputGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    if (!request.routeOptions.url?.startsWith('/v1/')) return true;
    const { body, query } = traitsOf(context.getHandler());
    if (!query) inParameters(() => readRequest(NoFieldsDto, request.query));
    if (!body) readRequest(NoFieldsDto, parseJsonBody(bytesOf(request)));
    return true;
  }
}
