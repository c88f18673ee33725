import { randomUUID } from 'node:crypto';
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidParameter } from '../../core/input-error';
import { Refusal } from '../../core/refusal';
import { SECOND_MS } from '../clock';
import type { Settings } from '../settings';
import { allowedOrigin } from './cors';
import { PROBLEM_JSON, problemOf } from './problem';
import { sendRefusal } from './problem.filter';
import { BODY_LIMIT, describeSize, KIB } from './sizes';

const HEADERS_LIMIT = 16 * KIB;
const HEADERS_TIMEOUT_MS = 5 * SECOND_MS;
const REQUEST_TIMEOUT_MS = 15 * SECOND_MS;
/** A client that reads nothing of its answer is dropped after this. */
const SILENCE_TIMEOUT_MS = 90 * SECOND_MS;

/** Fastify, with a limit on the size and the time of everything that a client sends. */
export function createServer(settings: Settings): FastifyAdapter {
  return new FastifyAdapter({
    skipMiddie: true,
    bodyLimit: BODY_LIMIT,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: SILENCE_TIMEOUT_MS,
    http: {
      maxHeaderSize: HEADERS_LIMIT,
      headersTimeout: HEADERS_TIMEOUT_MS,
      connectionsCheckingInterval: SECOND_MS,
    },
    routerOptions: { maxParamLength: HEADERS_LIMIT },
    keepAliveTimeout: settings.KEEP_ALIVE_SECONDS * SECOND_MS,
    trustProxy: trustOf(settings),
    return503OnClosing: false,
    genReqId: requestIdOf,
    frameworkErrors(_error: Error, request: FastifyRequest, reply: FastifyReply) {
      reply.headers(allowedOrigin(settings, request.headers.origin));
      sendRefusal(reply, invalidParameter('path', 'has a % that starts no valid escape'));
    },
    clientErrorHandler: (error, socket) => refuseConnection(error.code, socket, settings),
  });
}

/** A count of proxies is given as a function, since later versions of Fastify trust none for a number. */
function trustOf({ TRUST_PROXY }: Settings) {
  if (typeof TRUST_PROXY !== 'number') return TRUST_PROXY;
  return TRUST_PROXY > 0 && ((_address: string, hop: number) => hop < TRUST_PROXY);
}

/** A proxy's id is kept, so that its log and ours line up. */
function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.:-]{1,128}$/.test(given) ? given : randomUUID();
}

/** Answers what never became a request, on the bare socket. */
function refuseConnection(code: string, socket: Socket, settings: Settings): void {
  if (socket.writable) {
    const answer = problemOf(connectionRefusal(code));
    const body = JSON.stringify(answer);
    const headers = Object.entries({
      ...allowedOrigin(settings),
      'Content-Type': PROBLEM_JSON,
      'Content-Length': Buffer.byteLength(body),
      Connection: 'close',
    }).map(([name, value]) => `${name}: ${value}`);
    const status = `HTTP/1.1 ${answer.status} ${STATUS_CODES[answer.status] ?? ''}`;
    socket.write([status, ...headers, '', body].join('\r\n'));
  }
  socket.destroy();
}

function connectionRefusal(code: string): Refusal {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    return new Refusal(
      'request_timeout',
      `Send the headers within ${HEADERS_TIMEOUT_MS / SECOND_MS} seconds, and the whole request within ${REQUEST_TIMEOUT_MS / SECOND_MS}.`,
    );
  }
  if (code === 'HPE_HEADER_OVERFLOW') {
    const limit = describeSize(HEADERS_LIMIT);
    return new Refusal('headers_too_large', `The URL and the headers may take ${limit} in all.`);
  }
  return new Refusal('invalid_request', 'The request is not well-formed HTTP/1.1.');
}
