import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { QUEUE_LIMIT_MS, startWaiting } from '../waiting';
import { BACKLOG } from './sizes';

const CHECK_MS = 5;

/** The requests of one kind that have arrived whole and have no answer yet. */
export class OpenRequests {
  private readonly requests = new Set<FastifyRequest>();
  private connections = 0;

  watch(fastify: FastifyInstance, isWatched: (request: FastifyRequest) => boolean): void {
    fastify.server.on('connection', () => this.connections++);
    // This hook runs after the body has come, so a slow sender holds up nobody.
    fastify.addHook('preValidation', (request, _reply, done) => {
      if (isWatched(request)) this.requests.add(request);
      done();
    });
    // This one runs even if the client has gone, or never reads its answer.
    fastify.addHook('onSend', (request, _reply, _payload, done) => {
      this.requests.delete(request);
      done();
    });
  }

  /** Resolves once each request that has reached this machine has its answer. */
  async finish(): Promise<void> {
    await this.readWaiting();
    const isTooLate = startWaiting(QUEUE_LIMIT_MS);
    for (const request of [...this.requests]) {
      while (this.requests.has(request) && !isTooLate()) await sleep(CHECK_MS);
    }
  }

  /** Node accepts one waiting connection in each turn of its loop, and reads it in the next. */
  private async readWaiting(): Promise<void> {
    const last = this.connections + BACKLOG;
    for (let seen = -1; seen < this.connections && seen < last;) {
      seen = this.connections;
      await nextTurn();
      await nextTurn();
    }
  }
}
