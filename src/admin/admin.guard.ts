import { scryptSync } from 'node:crypto';
import {
  applyDecorators,
  type CanActivate,
  Controller,
  type ExecutionContext,
  Header,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { type CodeKind, CodeThrottleService } from '../accounts/auth/code-throttle.service';
import { Device } from '../accounts/auth/device';
import { Refusal } from '../core/refusal';
import { bearerTokenOf } from '../platform/http/authorization';
import { Operation, type OperationSpec } from '../platform/routes/operation';
import { addTraits } from '../platform/routes/traits';
import { Settings } from '../platform/settings';
import { isSameSecret } from '../platform/sha256';

const ADMIN_TOKENS: CodeKind = { plural: 'admin tokens', most: 10 };

@Injectable()
class AdminGuard implements CanActivate {
  /** A slow hash of the token, so that a stolen cookie cannot be used to test guesses quickly. */
  private deviceKey?: string;

  constructor(
    private readonly settings: Settings,
    private readonly codeThrottle: CodeThrottleService,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const http = context.switchToHttp();
    const request = http.getRequest<FastifyRequest>();
    const [given, secret] = [bearerTokenOf(request), this.settings.ADMIN_TOKEN];
    if (given && secret) {
      const check = () => isSameSecret(given, secret) || null;
      const device = new Device(request, http.getResponse());
      this.deviceKey ??= scryptSync(secret, 'trifecta admin device', 32).toString('hex');
      if (await this.codeThrottle.try(ADMIN_TOKENS, device.guesser(this.deviceKey), check)) {
        device.remember(this.deviceKey);
        return true;
      }
    }
    throw new Refusal(
      'unauthenticated',
      'This route needs the ADMIN_TOKEN, as "Authorization: Bearer TOKEN".',
    );
  }
}

/** A controller under /v1/admin. Each of its routes is an `AdminOperation`. */
export const AdminController = (): ClassDecorator =>
  applyDecorators(Controller('v1/admin'), ApiTags('Administration'), UseGuards(AdminGuard));

/** Without `ADMIN_TOKEN` the route does not exist. */
export function AdminOperation(spec: OperationSpec): MethodDecorator {
  return (prototype, method, descriptor) => {
    addTraits(descriptor.value as object, { token: 'admin', refusals: ['not_found'] });
    Header('Cache-Control', 'no-store')(prototype, method, descriptor);
    Operation(spec)(prototype, method, descriptor);
  };
}
