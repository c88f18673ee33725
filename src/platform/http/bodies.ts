import type { FastifyInstance, FastifyRequest } from 'fastify';
import { quote } from '../../core/input-error';
import { Refusal } from '../../core/refusal';

/** JSON, and what curl and fetch call it when they are not told. */
const READ_AS_JSON =
  /^(application\/([\w.-]+\+)?json|application\/x-www-form-urlencoded|text\/plain)\s*(;|$)/i;

/** Bodies stay bytes until a route asks for them, so that a large one is parsed in a worker. */
export function acceptBodies(fastify: FastifyInstance): void {
  // A field that is sent with a GET is refused by name, so its body must be read too.
  fastify.addHttpMethod('GET', { hasBody: true, overrideExisting: true });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (request, bytes, done) => {
    done(bytes.length === 0 || request.is404 || isJson(request) ? null : notJson(request), bytes);
  });
  fastify.addHook('onRequest', ({ headers }, _reply, done) => {
    // Fastify refuses a malformed type even where there is no body for it to describe.
    const hasBody = 'transfer-encoding' in headers || Number(headers['content-length']) > 0;
    if (!hasBody || !headers['content-type']) delete headers['content-type'];
    done();
  });
}

export function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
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
