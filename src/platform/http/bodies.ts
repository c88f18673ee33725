import type { FastifyInstance, FastifyRequest } from 'fastify';
import { quote } from '../../core/input-error';
import { parseJsonBody } from '../../core/json';
import { orRefusal, Refusal } from '../../core/refusal';

/** JSON, and what curl and fetch call it when they are not told. */
const READ_AS_JSON =
  /^(application\/([\w.-]+\+)?json|application\/x-www-form-urlencoded|text\/plain)\s*(;|$)/i;

/** Parses bodies as JSON. On a route that takes a large one it stays bytes, for a worker to parse. */
export function acceptBodies(fastify: FastifyInstance): void {
  // A field that is sent with a GET is refused by name, so its body must be read too.
  fastify.addHttpMethod('GET', { hasBody: true, overrideExisting: true });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
    const body = orRefusal(() => readBody(request, bytes));
    if (body instanceof Refusal) done(body);
    else done(null, body);
  });
  fastify.addHook('onRequest', ({ headers }, _reply, done) => {
    // Fastify refuses a malformed type even where there is no body for it to describe.
    const hasBody = 'transfer-encoding' in headers || Number(headers['content-length']) > 0;
    if (!hasBody || !headers['content-type']) delete headers['content-type'];
    done();
  });
}

function readBody(request: FastifyRequest, bytes: Buffer): object | undefined {
  const { url, config } = request.routeOptions;
  if (bytes.length === 0 || !url?.startsWith('/v1/')) return undefined;
  if (!isJson(request)) throw notJson(request);
  return config.bodyLimit ? bytes : parseJsonBody(bytes);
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
