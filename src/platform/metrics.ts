import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

export class Metrics {
  readonly registry = new Registry();

  readonly requestSeconds = new Histogram({
    name: 'trifecta_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly actions = new Counter({
    name: 'trifecta_actions_total',
    help: 'Actions accepted and committed.',
    labelNames: ['game', 'type', 'mode'],
    registers: [this.registry],
  });

  readonly rounds = new Counter({
    name: 'trifecta_rounds_total',
    help: 'Rounds finished.',
    labelNames: ['game'],
    registers: [this.registry],
  });

  readonly refusals = new Counter({
    name: 'trifecta_refusals_total',
    help: 'Requests turned down.',
    labelNames: ['code'],
    registers: [this.registry],
  });

  readonly poolWaitSeconds = new Histogram({
    name: 'trifecta_pool_wait_seconds',
    help: 'Time spent waiting for a database connection.',
    buckets: SECONDS,
    registers: [this.registry],
  });

  /** Adds event-loop delay, memory, processor time and garbage collection. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }
}
