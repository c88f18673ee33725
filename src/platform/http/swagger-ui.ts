import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { PACKAGE_ROOT } from '../package';

export const CONTRACT_FILE = join(PACKAGE_ROOT, 'openapi', 'openapi.json');

/** Serves the committed contract, which a test keeps equal to the code, and Swagger UI on it. */
export function serveDocs(app: NestFastifyApplication): void {
  const contract = () => JSON.parse(readFileSync(CONTRACT_FILE, 'utf8')) as OpenAPIObject;
  SwaggerModule.setup('docs', app, contract, {
    raw: ['json'],
    jsonDocumentUrl: 'openapi.json',
    customSiteTitle: 'Trifecta API',
    swaggerOptions: {
      tryItOutEnabled: true,
      persistAuthorization: true,
      displayRequestDuration: true,
      defaultModelsExpandDepth: 0,
      validatorUrl: null, // its badge would call the internet
    },
  });
  app
    .getHttpAdapter()
    .getInstance()
    .get('/', (_request, reply) => reply.redirect('/docs'));
}
