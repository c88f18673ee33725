import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { callerOf } from './accounts/auth/caller';
import { credentialExamples } from './accounts/players/players.dto';
import { AppModule, type Runtime } from './app.module';
import { Clock, SECOND_MS } from './platform/clock';
import { acceptBodies } from './platform/http/bodies';
import { allowOrigins } from './platform/http/cors';
import { serveFrontend } from './platform/http/frontend';
import { budgetLargeAnswers, budgetLargeBodies } from './platform/http/large-bodies';
import { limitRate } from './platform/http/rate-limit';
import { logRequests } from './platform/http/request-log';
import { createServer } from './platform/http/server';
import { BACKLOG } from './platform/http/sizes';
import { serveDocs } from './platform/http/swagger-ui';
import { KnownClients } from './platform/http/known-clients';
import { formatId } from './platform/ids';
import { createLog } from './platform/log';
import { Metrics } from './platform/metrics';
import type { Settings } from './platform/settings';
import { openDatabase } from './storage/open';

const SHUTDOWN_LIMIT_MS = 20 * SECOND_MS;

export interface Service extends Runtime {
  readonly app: NestFastifyApplication;
  readonly url: string;
  /** Finishes the requests in flight, then lets go of the database. */
  stop(): Promise<void>;
}

export async function startService(
  settings: Settings,
  { clock = new Clock(), log = createLog(settings) }: Partial<Runtime> = {},
): Promise<Service> {
  const metrics = new Metrics();
  const database = await openDatabase(settings, { watchers: { log, metrics } });
  const runtime = { settings, clock, log, metrics, database };
  const app = await createApp(runtime);
  const stop = async () => {
    await drain(app);
    await database.close();
  };
  try {
    await app.listen({ port: settings.PORT, host: settings.HOST, backlog: BACKLOG });
  } catch (error) {
    await stop();
    throw new Error(
      `Cannot listen on HOST ${settings.HOST}, PORT ${settings.PORT}: ${(error as Error).message}`,
    );
  }
  return { ...runtime, app, url: urlOf(app, settings), stop };
}

async function createApp(runtime: Runtime): Promise<NestFastifyApplication> {
  const { settings, log, metrics } = runtime;
  const server = createServer(settings);
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.on(runtime), server, {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  const fastify = server.getInstance();
  const clients = new KnownClients((request) => {
    const caller = callerOf(request);
    return caller ? formatId('ply', caller.publicId) : undefined;
  });
  logRequests(server, log, metrics, clients);
  allowOrigins(app, settings);
  acceptBodies(fastify);
  budgetLargeBodies(fastify);
  budgetLargeAnswers(fastify);
  await limitRate(fastify, settings, clients);
  await serveFrontend(fastify);
  serveDocs(app, credentialExamples);
  return app;
}

async function drain(app: NestFastifyApplication): Promise<void> {
  const server = app.getHttpServer();
  // A kept-alive connection falls idle only once its answer has left.
  const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
  const closeAll = setTimeout(() => server.closeAllConnections(), SHUTDOWN_LIMIT_MS);
  await app.close();
  clearInterval(closeIdle);
  clearTimeout(closeAll);
}

function urlOf(app: NestFastifyApplication, { HOST }: Settings): string {
  const { port } = app.getHttpServer().address() as AddressInfo;
  const host = HOST === '0.0.0.0' || HOST === '::' ? 'localhost' : HOST;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
