import type { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SECOND_MS } from '../clock';
import type { Log } from '../log';
import type { Metrics } from '../metrics';
import { KnownClients } from './known-clients';

export const REQUEST_ID_HEADER = 'X-Request-Id';

/** Gives each request an id, one log line and one measurement. */
export function logRequests(
  server: FastifyAdapter,
  log: Log,
  metrics: Metrics,
  clients: KnownClients,
): void {
  server.setOnRequestHook((request: FastifyRequest, reply: FastifyReply, done: () => void) => {
    reply.header(REQUEST_ID_HEADER, request.id).header('X-Content-Type-Options', 'nosniff');
    done();
  });

  server.setOnResponseHook((request: FastifyRequest, reply: FastifyReply, done: () => void) => {
    const { id: requestId, method } = request;
    const { statusCode: status, elapsedTime } = reply;
    // The route's pattern is logged, never the URL: whoever knows a guest's game session id can play it.
    const route = request.routeOptions.url ?? 'unknown';
    metrics.requestSeconds.observe({ method, route, status }, elapsedTime / SECOND_MS);
    const durationMs = Math.round(elapsedTime * 10) / 10;
    const playerId = clients.playerIn(request, reply);
    log.info({ requestId, playerId, method, route, status, durationMs }, 'request');
    done();
  });
}
