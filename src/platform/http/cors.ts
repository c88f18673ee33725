import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Settings } from '../settings';
import { REPLAYED_HEADER, VERSION_HEADER } from './headers';
import { RATE_LIMIT_HEADERS } from './rate-limit';
import { REQUEST_ID_HEADER } from './request-log';

const EXPOSED = [
  'Location',
  'Retry-After',
  'Allow',
  'Content-Disposition',
  VERSION_HEADER,
  REPLAYED_HEADER,
  REQUEST_ID_HEADER,
  ...RATE_LIMIT_HEADERS,
];
const PREFLIGHT_SECONDS = 7200;

export function allowOrigins(app: NestFastifyApplication, { CORS_ORIGINS }: Settings): void {
  app.enableCors({
    origin: CORS_ORIGINS,
    methods: 'GET, HEAD, POST, PUT, PATCH, DELETE',
    exposedHeaders: EXPOSED.join(', '),
    maxAge: PREFLIGHT_SECONDS,
    strictPreflight: false,
  });
}

/** For the few refusals that leave before any hook has run. */
export function allowedOrigin({ CORS_ORIGINS }: Settings, origin = ''): Record<string, string> {
  const allowed = CORS_ORIGINS === '*' ? '*' : CORS_ORIGINS.find((known) => known === origin);
  return allowed ? { 'Access-Control-Allow-Origin': allowed } : {};
}
