import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { SECOND_MS } from '../clock';
import type { Log } from '../log';
import { unavailable } from '../waiting';

/** A core is left for the event loop. */
const MAX_THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
const JOB_LIMIT_MS = 30 * SECOND_MS;
/** Well above what parsing the largest body takes, since V8 cannot stop a thread in the parser. */
const HEAP_LIMIT_MB = 512;

/** Elsewhere, as on macOS, a priority is the whole process's, and would slow play too. */
const HAS_THREAD_PRIORITIES = ['linux', 'win32'].includes(process.platform);

/** Threads with a bounded queue, time and heap. One that dies fails its own job and no more. */
export class ThreadPool<Result> {
  private readonly pool: Piscina<object, Result>;

  constructor(filename: string, maxQueue: number, log: Log, heapLimitMb = HEAP_LIMIT_MB) {
    this.pool = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: MAX_THREADS,
      maxQueue,
      idleTimeout: 60 * SECOND_MS,
      resourceLimits: { maxOldGenerationSizeMb: heapLimitMb },
      // The kernel then runs play first, and these in the time that is left.
      niceIncrement: HAS_THREAD_PRIORITIES ? 10 : 0,
    });
    // A thread may die between jobs, and an error that nobody hears ends the process.
    this.pool.on('error', (error) => log.warn({ cause: String(error) }, 'worker failed'));
  }

  async run(task: object, transferList: ArrayBuffer[] = []): Promise<Result> {
    const { pool } = this;
    if (pool.queueSize >= pool.options.maxQueue) throw unavailable('Too much work is waiting.');
    const signal = AbortSignal.timeout(JOB_LIMIT_MS);
    try {
      return await pool.run(task, { signal, transferList });
    } catch (error) {
      if (signal.aborted) throw unavailable('The work took too long.');
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw unavailable('The work ran out of memory.');
    }
  }

  destroy(): Promise<void> {
    return this.pool.destroy();
  }
}
