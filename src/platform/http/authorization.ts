import type { FastifyRequest } from 'fastify';

/** The logins of a proxy in front, which browsers send and proxies pass on. */
const PROXY_SCHEMES = /^(Basic|Digest|Negotiate|NTLM) /i;

/** The `Authorization` header, if it is meant for this service. */
export function ownAuthorization({ headers }: FastifyRequest): string | undefined {
  return PROXY_SCHEMES.test(headers.authorization ?? '') ? undefined : headers.authorization;
}

export function bearerTokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(ownAuthorization(request) ?? '')?.[1];
}
