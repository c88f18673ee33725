import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { PACKAGE_ROOT } from '../package';
import { JSON_TYPE } from './headers';

const CONTRACT_FILE = join(PACKAGE_ROOT, 'openapi', 'openapi.json');

/**
 * Serves the committed contract, which a test keeps equal to the code, and Swagger UI on it.
 * `privateExamples` gives bodies, by operation id, that only one reader of the page may see.
 */
export function serveDocs(
  app: NestFastifyApplication,
  privateExamples: () => Record<string, object>,
): void {
  const contract = () => JSON.parse(readFileSync(CONTRACT_FILE, 'utf8')) as OpenAPIObject;
  SwaggerModule.setup('docs', app, contract, {
    raw: false,
    patchDocumentOnRequest(_request, reply, document) {
      (reply as FastifyReply).header('Cache-Control', 'no-store');
      return withExamples(structuredClone(document), privateExamples());
    },
    customJs: '/play/docs.js',
    customSiteTitle: 'Trifecta API',
    swaggerOptions: {
      filter: true,
      tryItOutEnabled: true,
      persistAuthorization: true,
      displayRequestDuration: true,
      defaultModelsExpandDepth: 0,
      validatorUrl: null, // its badge would call the internet
    },
  });
  const fastify = app.getHttpAdapter().getInstance();
  fastify.get('/', (_request, reply) => reply.redirect('/docs'));
  fastify.get('/openapi.json', (_request, reply) =>
    reply.type(JSON_TYPE).send(createReadStream(CONTRACT_FILE)),
  );
}

function withExamples(contract: OpenAPIObject, examples: Record<string, object>): OpenAPIObject {
  for (const operation of Object.values(contract.paths).flatMap(({ post, put }) => [post, put])) {
    const example = examples[operation?.operationId ?? ''];
    const body = operation?.requestBody;
    if (example && body && 'content' in body)
      Object.assign(body.content['application/json'] ?? {}, { example });
  }
  return contract;
}
