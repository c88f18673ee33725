import { setTimeout as sleep } from 'node:timers/promises';
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../../core/refusal';
import { MINUTE_MS, SECOND_MS } from '../clock';
import type { Settings } from '../settings';
import { sha256 } from '../sha256';
import { KnownClients } from './known-clients';

export const RATE_LIMIT_HEADERS = [
  'RateLimit',
  'RateLimit-Policy',
  'RateLimit-Limit',
  'RateLimit-Remaining',
  'RateLimit-Reset',
];

const PEOPLE_AT_AN_ADDRESS = 300;
/** On each route: three a minute for each phone in a hall of 2,000. */
const UNKNOWN_CLIENTS_LIMIT = 6000;

/**
 * On the routes that a class cannot do without, a loop is delayed and nobody is refused. Without a
 * token, a loop shows only by asking for one URL again and again from one kind of client.
 */
const DELAYED_ROUTES = /^\/v1\/((\w+\/)?contests\/|tokens$|players$|admin\/)/;
const DELAY_MS = SECOND_MS;
/** How many times the limit may be delayed in a minute, before those are refused too. */
const DELAYED_FACTOR = 10;
/** Past the limit, a request is delayed once its exact repeats pass this share of the limit. */
const REPEATS_SHARE = 1 / 3;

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

function clientOnRoute(request: FastifyRequest): string {
  return `${clientOf(request)} ${request.method} ${request.routeOptions.url ?? ''}`;
}

function sameRequest(request: FastifyRequest): string {
  return sha256(`${clientOnRoute(request)} ${request.url} ${request.headers['user-agent'] ?? ''}`);
}

/**
 * Counts each player and each guest's game session alone, and their address under a ceiling. The
 * rest of an address's requests are counted by route, so that a flood on one stops no other.
 */
export async function limitRate(
  fastify: FastifyInstance,
  { RATE_LIMIT }: Settings,
  clients: KnownClients,
): Promise<void> {
  if (RATE_LIMIT === 0) return;
  await fastify.register(rateLimit, { global: false });
  const ceiling = PEOPLE_AT_AN_ADDRESS * RATE_LIMIT;
  const forUnknown = Math.min(ceiling, Math.max(RATE_LIMIT, UNKNOWN_CLIENTS_LIMIT));
  const allow = (max: number, who: string, keyOf: (request: FastifyRequest) => string) =>
    new Allowance(fastify, max, who, keyOf);
  const client = allow(RATE_LIMIT, 'A player or a game session', (one) => clients.of(one) ?? '');
  const address = allow(ceiling, 'All who play at one address', clientOf);
  const who = 'On this route, without a token or a game session, an address';
  const unknowns = allow(forUnknown, who, clientOnRoute);
  const delayed = allow(DELAYED_FACTOR * forUnknown, who, clientOnRoute);
  const repeats = allow(Math.ceil(REPEATS_SHARE * forUnknown), who, sameRequest);
  // A loop that varies its request is delayed too, once it has used this up.
  const varied = allow(forUnknown, who, clientOnRoute);

  async function admitKnown(request: FastifyRequest): Promise<Verdict> {
    const own = await client.take(request);
    // A request over its client's own limit is not counted against the address.
    const shared = own.refusal ? undefined : await address.take(request);
    return shared?.refusal ? shared : own;
  }

  async function admitUnknown(request: FastifyRequest): Promise<Verdict> {
    const prompt = await unknowns.take(request);
    if (!prompt.refusal || !DELAYED_ROUTES.test(request.routeOptions.url ?? '')) return prompt;
    const { refusal } = await delayed.take(request);
    if (refusal) return prompt;
    const isLoop = (await repeats.take(request)).refusal ?? (await varied.take(request)).refusal;
    if (isLoop) await sleep(DELAY_MS);
    return { headers: prompt.headers };
  }

  const isCounted = ({ routeOptions }: FastifyRequest) =>
    !UNCOUNTED_ROUTES.test(routeOptions.url ?? '');
  const countedAsUnknown = new WeakSet<FastifyRequest>();

  fastify.addHook('onRequest', async (request, reply) => {
    if (!isCounted(request)) return;
    const isKnown = clients.of(request) !== undefined;
    if (!isKnown) countedAsUnknown.add(request);
    const { headers, refusal } = await (isKnown ? admitKnown : admitUnknown)(request);
    reply.headers(headers);
    if (refusal) throw refusal;
  });

  fastify.addHook('onSend', (request, reply, _payload, done) => {
    if (reply.statusCode === 401) clients.forget(request);
    if (!countedAsUnknown.has(request) || !clients.learn(request, reply)) {
      done();
      return;
    }
    client.take(request).then(({ headers }) => {
      reply.headers(headers);
      done();
    }, done);
  });
}

interface Verdict {
  readonly headers: Record<string, string | number>;
  readonly refusal?: Refusal;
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

  async take(request: FastifyRequest): Promise<Verdict> {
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
