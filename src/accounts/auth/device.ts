import { createHmac, randomBytes } from 'node:crypto';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY_MS, SECOND_MS } from '../../platform/clock';
import { clientOf } from '../../platform/http/rate-limit';
import { fromRequest } from '../../platform/routes/parameters';
import { isSameSecret } from '../../platform/sha256';

const COOKIE = 'trifecta_device';
const LIFETIME_MS = 365 * DAY_MS;
/** Many people log in on a shared computer, and the cookie must stay small. */
const MAX_PROOFS = 10;
const NONCE_BYTES = 12;

/**
 * OWASP's device cookie. A device that has logged in gets a count of wrong guesses of its own, so
 * others at its address cannot lock it out. The cookie holds a proof for each login, signed with
 * that login's secret: a slow hash of the password or of the admin token. It is no login.
 */
export class Device {
  readonly address: string;
  private readonly proofs: string[];

  constructor(
    private readonly request: FastifyRequest,
    private readonly reply: FastifyReply,
  ) {
    this.address = clientOf(request);
    this.proofs = parseCookie(request.headers.cookie ?? '')[COOKIE]?.split('~', MAX_PROOFS) ?? [];
  }

  /** Whose count a guess at this secret goes to: the device's if it has a proof, else its address's. */
  guesser(secret: string | undefined): string {
    return (secret && this.proofOf(secret)) ?? this.address;
  }

  remember(secret: string): void {
    const proof = this.proofOf(secret) ?? sign(randomBytes(NONCE_BYTES).toString('hex'), secret);
    const value = [...new Set([proof, ...this.proofs])].slice(0, MAX_PROOFS).join('~');
    const cookie = stringifySetCookie(COOKIE, value, {
      path: '/v1',
      maxAge: LIFETIME_MS / SECOND_MS,
      httpOnly: true,
      sameSite: 'strict',
      secure: this.request.protocol === 'https',
    });
    this.reply.header('Set-Cookie', cookie);
  }

  private proofOf(secret: string): string | undefined {
    return this.proofs.find((proof) =>
      isSameSecret(proof, sign(proof.slice(0, 2 * NONCE_BYTES), secret)),
    );
  }
}

function sign(nonce: string, secret: string): string {
  return nonce + createHmac('sha256', secret).update(nonce).digest('base64url');
}

/** The `Device` that sent the request. */
export const FromDevice = (): ParameterDecorator =>
  fromRequest({}, (request, reply) => new Device(request, reply));
