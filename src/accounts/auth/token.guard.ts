import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { bearerTokenOf, ownAuthorization } from '../../platform/http/authorization';
import { traitsOf } from '../../platform/routes/traits';
import { setCaller } from './caller';
import { badToken, needsToken, suspended } from './token-refusals';
import { TokensRepository } from './tokens.repository';

/** A bad token is refused on every route, so that nobody plays as a guest by accident. */
@Injectable()
export class TokenGuard implements CanActivate {
  constructor(private readonly tokens: TokensRepository) {}

  canActivate(context: ExecutionContext): boolean | Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { token: needed } = traitsOf(context.getHandler());
    // The operator's routes have a guard of their own, and know no player.
    if (needed === 'admin') return true;
    if (ownAuthorization(request) !== undefined) return this.identify(request);
    if (needed === 'required') throw needsToken('This route');
    return true;
  }

  private async identify(request: FastifyRequest): Promise<boolean> {
    const token = bearerTokenOf(request);
    const caller = token === undefined ? undefined : await this.tokens.callerOf(token);
    if (!caller) throw badToken();
    setCaller(request, caller);
    // A suspended player may still log out, or the token would work again once they are restored.
    if (caller.isSuspended && request.routeOptions.url !== '/v1/tokens/current') throw suspended();
    return true;
  }
}
