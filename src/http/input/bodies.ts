import type { FastifyInstance, FastifyRequest } from 'fastify';
import { quote } from '../../core/input-error';
import { Refusal } from '../../core/refusal';
import { unavailable } from '../../runtime/waiting';

export const KIB = 1024;
export const MIB = 1024 * KIB;
export const BODY_LIMIT = 64 * KIB;

/** For an answer that is sent as ready bytes. */
export const JSON_TYPE = 'application/json; charset=utf-8';

/** The most that large bodies may hold at one time, from their first byte to their answer. */
const LARGE_BODIES_LIMIT = 64 * MIB;

/** JSON, and what curl and fetch call it when they are not told. */
const READ_AS_JSON =
  /^(application\/([\w.-]+\+)?json|application\/x-www-form-urlencoded|text\/plain)\s*(;|$)/i;

declare module 'fastify' {
  interface FastifyContextConfig {
    bodyLimit?: number;
  }
}

/** Bodies stay bytes until a route asks for them, so that a large one is parsed in a worker. */
export function acceptBodies(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, bytes, done) => {
    if (bytes.length === 0 || request.is404 || isJson(request)) done(null, bytes);
    else done(notJson(request));
  });

  const reserveRoom = largeBodyBudget();
  fastify.addHook('onRoute', (route) => {
    if (route.config?.bodyLimit === undefined) return;
    route.bodyLimit = route.config.bodyLimit;
    route.onRequest = (request, reply, done) => {
      const release = reserveRoom(request);
      if (!release) {
        done(unavailable('Too many large requests are under way.'));
        return;
      }
      reply.raw.once('close', release);
      done();
    };
  });
}

export function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}

export function describeSize(bytes: number): string {
  return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`;
}

export function bodyTooLarge({ routeOptions }: FastifyRequest): Refusal {
  const limit = describeSize(routeOptions.bodyLimit);
  return new Refusal('body_too_large', `This route takes a body of at most ${limit}.`);
}

export function notJson({ headers }: FastifyRequest): Refusal {
  const sentAs = isPlain(headers['content-encoding'])
    ? quote(headers['content-type'])
    : `compressed with ${quote(headers['content-encoding'])}`;
  return new Refusal(
    'unsupported_media_type',
    `The body is ${sentAs}. Send plain JSON, as application/json.`,
  );
}

function isJson({ headers }: FastifyRequest): boolean {
  const type = headers['content-type'];
  return isPlain(headers['content-encoding']) && (!type || READ_AS_JSON.test(type));
}

function isPlain(encoding = 'identity'): boolean {
  return encoding.toLowerCase() === 'identity';
}

function largeBodyBudget(): (request: FastifyRequest) => (() => void) | undefined {
  let reserved = 0;
  return ({ headers, routeOptions: { bodyLimit } }) => {
    const declared = Number(headers['content-length'] ?? bodyLimit);
    // A small body needs no room, and one over the limit is refused unread.
    const size = declared > BODY_LIMIT && declared <= bodyLimit ? declared : 0;
    if (reserved + size > LARGE_BODIES_LIMIT) return undefined;
    reserved += size;
    return () => (reserved -= size);
  };
}
