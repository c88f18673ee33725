import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { OpenAPIObject } from '@nestjs/swagger';
import { AppModule } from './app.module';
import * as games from './games';
import { buildContract } from './platform/routes/document';

/** The contract as the code has it. A preview makes no provider, so it needs no database. */
export async function generateContract(): Promise<OpenAPIObject> {
  const options = { preview: true, logger: false, abortOnError: false } as const;
  const app = await NestFactory.create(AppModule.on(), new FastifyAdapter(), options);
  return buildContract(app, Object.values(games));
}
