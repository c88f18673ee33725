import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { unavailable } from '../waiting';
import { BODY_LIMIT, MIB } from './sizes';

/** The most that large bodies may hold at one time, from their first byte to their answer. */
const BUDGET = 64 * MIB;

declare module 'fastify' {
  interface FastifyContextConfig {
    bodyLimit?: number;
  }
}

/** Lets a route take more than the usual limit, within one memory budget for all such routes. */
export function budgetLargeBodies(fastify: FastifyInstance): void {
  const holds = new Set<{ readonly socket: Socket; readonly size: number }>();

  function reserve(request: FastifyRequest, reply: FastifyReply): boolean {
    const { bodyLimit } = request.routeOptions;
    const size = Number(request.headers['content-length'] ?? bodyLimit);
    // A small body needs no room, and one over the limit is refused unread.
    if (size <= BODY_LIMIT || size > bodyLimit) return true;
    let needed = size;
    for (const hold of holds) {
      // An answer that is queued behind another gets no `close` when its client hangs up.
      if (hold.socket.destroyed) holds.delete(hold);
      else needed += hold.size;
    }
    if (needed > BUDGET) return false;
    const hold = { socket: request.socket, size };
    holds.add(hold);
    reply.raw.once('close', () => holds.delete(hold));
    return true;
  }

  fastify.addHook('onRoute', (route) => {
    if (route.config?.bodyLimit === undefined) return;
    route.bodyLimit = route.config.bodyLimit;
    route.preParsing = (request, reply, payload, done) => {
      // Fastify keeps every chunk. Iterating joins those that arrive together, however small.
      if (reserve(request, reply))
        done(
          null,
          Readable.from(payload).on('error', () => undefined),
        );
      else done(unavailable('Too many large requests are under way.'));
    };
  });
}
