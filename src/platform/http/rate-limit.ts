import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../../core/refusal';
import { MINUTE_MS, SECOND_MS } from '../clock';
import type { Settings } from '../settings';

export const RATE_LIMIT_HEADERS = [
  'RateLimit',
  'RateLimit-Policy',
  'RateLimit-Limit',
  'RateLimit-Remaining',
  'RateLimit-Reset',
];

const CLIENTS_REMEMBERED = 100_000;
const PROBES = /^\/health\/(live|ready)(\?|$)/;
/** Some proxies write the client's port too, which changes with each connection. */
const WITH_PORT = /^([\d.]+|\[.*\])(?::\d+)?$/;

/** Who a request is from. An IPv6 client holds a whole /64, which so counts as one. */
export function clientOf(request: FastifyRequest): string {
  // Whatever Fastify's types say, a socket that has closed has no address left.
  const address = request.ip || '';
  return normalizeIP(WITH_PORT.exec(address)?.[1]?.replace(/[[\]]/g, '') ?? address);
}

export async function limitRate(fastify: FastifyInstance, { RATE_LIMIT }: Settings): Promise<void> {
  if (RATE_LIMIT === 0) return;
  await fastify.register(rateLimit, {
    global: false,
    max: RATE_LIMIT,
    timeWindow: MINUTE_MS,
    cache: CLIENTS_REMEMBERED,
    keyGenerator: clientOf,
  });
  const count = fastify.createRateLimit();
  const policy = `"minute";q=${RATE_LIMIT};w=${MINUTE_MS / SECOND_MS}`;

  fastify.addHook('onRequest', async (request, reply) => {
    const used = PROBES.test(request.url) ? undefined : await count(request);
    if (!used || used.isAllowed) return;
    const { remaining, ttlInSeconds } = used;
    // The IETF draft's current headers, and the three of its earlier drafts that clients know.
    reply.headers({
      RateLimit: `"minute";r=${remaining};t=${ttlInSeconds}`,
      'RateLimit-Policy': policy,
      'RateLimit-Limit': RATE_LIMIT,
      'RateLimit-Remaining': remaining,
      'RateLimit-Reset': ttlInSeconds,
    });
    if (used.isExceeded) {
      const detail = `A client may send ${RATE_LIMIT} requests a minute. Wait ${ttlInSeconds} s.`;
      throw new Refusal('rate_limited', detail, ttlInSeconds);
    }
  });
}
