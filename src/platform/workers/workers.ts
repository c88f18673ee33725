import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { InputError } from '../../core/input-error';
import { Refusal } from '../../core/refusal';
import { SECOND_MS } from '../clock';
import { BODY_LIMIT } from '../http/sizes';
import { PACKAGE_ROOT } from '../package';
import { unavailable } from '../waiting';
import type { Job, JobResult } from './job';

export const MAX_QUEUE = { quick: 64, slow: 16 };

/** A core is left for the event loop. */
const MAX_THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
const JOB_LIMIT_MS = 30 * SECOND_MS;

/** Two bounded pools of threads, so that a hint never queues behind a long replay. */
@Injectable()
export class Workers implements OnApplicationShutdown {
  private readonly quick = createPool(MAX_QUEUE.quick);
  private readonly slow = createPool(MAX_QUEUE.slow);

  /** Gives the job's result as JSON. */
  async run<Input>({ name, isSlow }: Job<Input>, input: Input): Promise<Buffer> {
    const body = input instanceof Uint8Array ? input : undefined;
    const pool = isSlow || (body && body.length > BODY_LIMIT) ? this.slow : this.quick;
    if (pool.queueSize >= pool.options.maxQueue) throw unavailable('Too much work is waiting.');

    const signal = AbortSignal.timeout(JOB_LIMIT_MS);
    const transferList = body ? ownMemory(body) : [];
    const result = await pool
      .run({ name, input }, { signal, transferList })
      .catch((error: unknown) => {
        throw signal.aborted ? unavailable('The work took too long.') : error;
      });
    if ('faults' in result) throw new InputError(result.faults);
    if ('kind' in result) throw new Refusal(result.kind, result.detail);
    return Buffer.from(result.json.buffer, result.json.byteOffset, result.json.length);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.quick.destroy(), this.slow.destroy()]);
  }
}

/** Memory to hand to the thread in place of a copy. A small buffer shares its own with others. */
function ownMemory({ buffer, length }: Uint8Array): ArrayBuffer[] {
  return length > BODY_LIMIT && length === buffer.byteLength ? [buffer as ArrayBuffer] : [];
}

function createPool(maxQueue: number): Piscina<object, JobResult> {
  return new Piscina({
    filename: join(PACKAGE_ROOT, 'dist', 'worker.js'),
    minThreads: 0,
    maxThreads: MAX_THREADS,
    maxQueue,
    idleTimeout: 60 * SECOND_MS,
    // The kernel then runs play first, and these in the time that is left.
    niceIncrement: 10,
  });
}
