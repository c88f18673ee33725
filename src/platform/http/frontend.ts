import { join } from 'node:path';
import serveFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { PACKAGE_ROOT } from '../package';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** Serves the built web frontend at /play/. */
export async function serveFrontend(fastify: FastifyInstance): Promise<void> {
  fastify.get('/play', (_request, reply) => reply.redirect('/play/'));
  await fastify.register(serveFiles, {
    root: join(PACKAGE_ROOT, 'dist', 'web'),
    prefix: '/play/',
    decorateReply: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // An asset's name holds a hash of its content, so it never changes.
      const isAsset = /[\\/]web[\\/]assets[\\/]/.test(path);
      reply.header('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
      reply.header('Content-Security-Policy', POLICY);
    },
  });
}
