import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ownAuthorization } from '../../platform/http/authorization';
import { traitsOf } from '../../platform/routes/traits';
import { setCaller } from './caller';
import { badToken, needsToken } from './token-refusals';
import { TokensRepository } from './tokens.repository';

/** A bad token is refused on every route, so that nobody plays as a guest by accident. */
@Injectable()
export class TokenGuard implements CanActivate {
  constructor(private readonly tokens: TokensRepository) {}

  canActivate(context: ExecutionContext): boolean | Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const authorization = ownAuthorization(request);
    if (authorization !== undefined) return this.identify(request, authorization);
    if (traitsOf(context.getHandler()).token === 'required') throw needsToken('This route');
    return true;
  }

  private async identify(request: FastifyRequest, authorization: string): Promise<boolean> {
    const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    const caller = token === undefined ? undefined : await this.tokens.callerOf(token);
    if (!caller) throw badToken();
    setCaller(request, caller);
    return true;
  }
}
