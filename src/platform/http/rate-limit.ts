import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../../core/refusal';
import { MINUTE_MS, SECOND_MS } from '../clock';
import type { Settings } from '../settings';
import { Visitors } from './visitors';

export const RATE_LIMIT_HEADERS = [
  'RateLimit',
  'RateLimit-Policy',
  'RateLimit-Limit',
  'RateLimit-Remaining',
  'RateLimit-Reset',
];

const PEOPLE_AT_AN_ADDRESS = 300;
/** Twenty a minute for each of them, to register, log in, read the rules and sit down. */
const ENOUGH_FOR_STRANGERS = 20 * PEOPLE_AT_AN_ADDRESS;

const REMEMBERED = 100_000;
/** The probes and the frontend's files. */
const UNCOUNTED_ROUTES = /^\/(health|play)(\/|$)/;
/** Some proxies write the client's port too, which changes with each connection. */
const WITH_PORT = /^([\d.]+|\[.*\])(?::\d+)?$/;

/** Where a request is from. An IPv6 client holds a whole /64, which so counts as one. */
export function clientOf(request: FastifyRequest): string {
  // Whatever Fastify's types say, a socket that has closed has no address left.
  const address = request.ip || '';
  return normalizeIP(WITH_PORT.exec(address)?.[1]?.replace(/[[\]]/g, '') ?? address);
}

/**
 * Counts each player and each guest's game session alone, and their address under a ceiling. The
 * rest of an address's requests are counted apart, so that a flood of them stops nobody's play.
 */
export async function limitRate(
  fastify: FastifyInstance,
  { RATE_LIMIT }: Settings,
  visitors: Visitors,
): Promise<void> {
  if (RATE_LIMIT === 0) return;
  await fastify.register(rateLimit, { global: false });
  const ceiling = PEOPLE_AT_AN_ADDRESS * RATE_LIMIT;
  const forStrangers = Math.min(ceiling, Math.max(RATE_LIMIT, ENOUGH_FOR_STRANGERS));
  const allow = (max: number, who: string, keyOf: (request: FastifyRequest) => string) =>
    new Allowance(fastify, max, who, keyOf);
  const visitor = allow(RATE_LIMIT, 'A player or a game session', (one) => visitors.of(one) ?? '');
  const address = allow(ceiling, 'All who play at one address', clientOf);
  const strangers = allow(forStrangers, 'Without a token or a game session, an address', clientOf);

  const isCounted = ({ routeOptions }: FastifyRequest) =>
    !UNCOUNTED_ROUTES.test(routeOptions.url ?? '');
  const countedAsStrangers = new WeakSet<FastifyRequest>();

  fastify.addHook('onRequest', async (request, reply) => {
    if (!isCounted(request)) return;
    const isKnown = visitors.of(request) !== undefined;
    if (!isKnown) countedAsStrangers.add(request);
    const own = await (isKnown ? visitor : strangers).take(request);
    // What a visitor is refused does not use up the address's share.
    const shared = isKnown && !own.refusal ? await address.take(request) : undefined;
    const { headers, refusal } = shared?.refusal ? shared : own;
    reply.headers(headers);
    if (refusal) throw refusal;
  });

  fastify.addHook('onSend', (request, reply, _payload, done) => {
    if (reply.statusCode === 401) visitors.forget(request);
    if (!countedAsStrangers.has(request) || !visitors.learn(request, reply)) {
      done();
      return;
    }
    visitor.take(request).then(({ headers }) => {
      reply.headers(headers);
      done();
    }, done);
  });
}

/** So many requests a minute for each key. */
class Allowance {
  private readonly count: ReturnType<FastifyInstance['createRateLimit']>;

  constructor(
    fastify: FastifyInstance,
    private readonly max: number,
    private readonly who: string,
    keyGenerator: (request: FastifyRequest) => string,
  ) {
    const options = { max, keyGenerator, timeWindow: MINUTE_MS, cache: REMEMBERED };
    this.count = fastify.createRateLimit(options);
  }

  async take(
    request: FastifyRequest,
  ): Promise<{ headers: Record<string, string | number>; refusal?: Refusal }> {
    const used = await this.count(request);
    if (used.isAllowed) return { headers: {} };
    const { max, who } = this;
    const { remaining, ttlInSeconds } = used;
    // The IETF draft's current headers, and the three of its earlier drafts that clients know.
    const headers = {
      RateLimit: `"minute";r=${remaining};t=${ttlInSeconds}`,
      'RateLimit-Policy': `"minute";q=${max};w=${MINUTE_MS / SECOND_MS}`,
      'RateLimit-Limit': max,
      'RateLimit-Remaining': remaining,
      'RateLimit-Reset': ttlInSeconds,
    };
    if (!used.isExceeded) return { headers };
    const detail = `${who} may send ${max} requests a minute. Wait ${ttlInSeconds} s.`;
    return { headers, refusal: new Refusal('rate_limited', detail, ttlInSeconds) };
  }
}
