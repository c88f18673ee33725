import type { Socket } from 'node:net';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { quote } from '../../core/input-error';
import { Refusal } from '../../core/refusal';
import { unavailable } from '../waiting';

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
  // Fastify's own reader binds an AsyncResource to each request, which costs a quarter of a pull
  // and keeps the request alive until a full collection. So it is told that no method has a body.
  for (const method of fastify.supportedMethods) {
    fastify.addHttpMethod(method, { hasBody: false, overrideExisting: true });
  }
  fastify.addHook('preParsing', (request, _reply, _payload, done) => {
    if (request.is404 || !hasBody(request)) done();
    else readBody(request, done);
  });

  const reserveRoom = largeBodyBudget();
  fastify.addHook('onRoute', (route) => {
    if (route.config?.bodyLimit === undefined) return;
    route.bodyLimit = route.config.bodyLimit;
    route.onRequest = (request, reply, done) => {
      if (reserveRoom(request, reply)) done();
      else done(unavailable('Too many large requests are under way.'));
    };
  });
}

export function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}

export function describeSize(bytes: number): string {
  return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`;
}

function hasBody({ headers }: FastifyRequest): boolean {
  return 'transfer-encoding' in headers || Number(headers['content-length']) > 0;
}

/** A body of no declared length may fill its limit. */
function roomFor({ headers }: FastifyRequest, limit: number): number {
  return Number(headers['content-length'] ?? limit);
}

/** Fills one buffer, so that a body sent a byte at a time takes no more memory than any other. */
function readBody(request: FastifyRequest, done: (refusal?: Refusal) => void): void {
  const { raw } = request;
  const limit = request.routeOptions.bodyLimit;
  const room = roomFor(request, limit);
  if (room > limit) {
    done(tooLarge(limit));
    return;
  }
  const bytes = Buffer.allocUnsafe(room);
  let length = 0;

  // After a refusal the rest is discarded: closing on a client that is sending would lose it the answer.
  const finish = (refusal?: Refusal) => {
    raw.off('data', onData).off('end', onEnd).off('error', onError);
    done(refusal);
  };
  const onData = (chunk: Buffer) => {
    if (length + chunk.length > room) finish(tooLarge(limit));
    else length += chunk.copy(bytes, length);
  };
  const onEnd = () => {
    request.body = length === room ? bytes : Buffer.from(bytes.subarray(0, length));
    finish(length === 0 || isJson(request) ? undefined : notJson(request));
  };
  const onError = () => finish(new Refusal('invalid_request', 'The body was cut short.'));
  raw.on('data', onData).on('end', onEnd).on('error', onError);
}

function tooLarge(limit: number): Refusal {
  return new Refusal(
    'body_too_large',
    `This route takes a body of at most ${describeSize(limit)}.`,
  );
}

function notJson({ headers }: FastifyRequest): Refusal {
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

/** Gives a function that holds room for a request until its answer, or tells that there is none. */
function largeBodyBudget(): (request: FastifyRequest, reply: FastifyReply) => boolean {
  const holds = new Set<{ readonly socket: Socket; readonly size: number }>();
  return (request, reply) => {
    const { bodyLimit } = request.routeOptions;
    const size = roomFor(request, bodyLimit);
    // A small body needs no room, and one over the limit is refused unread.
    if (size <= BODY_LIMIT || size > bodyLimit) return true;
    let needed = size;
    for (const hold of holds) {
      // An answer that is queued behind another gets no `close` when its client hangs up.
      if (hold.socket.destroyed) holds.delete(hold);
      else needed += hold.size;
    }
    if (needed > LARGE_BODIES_LIMIT) return false;
    const hold = { socket: request.socket, size };
    holds.add(hold);
    reply.raw.once('close', () => holds.delete(hold));
    return true;
  };
}
