import { spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { finished, type Readable, type Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { PACKAGE_ROOT } from '../platform/package';
import { Settings } from '../platform/settings';
import { unavailable } from '../platform/waiting';
import { Database } from '../storage/database';
import { IN_MEMORY } from '../storage/embedded/embedded';

const MAIN = join(PACKAGE_ROOT, 'dist', 'main.js');

/** A command that is under way. `failure` comes once it has ended and been cleared away. */
interface Running {
  readonly output: Readable;
  readonly failure: Promise<string | null>;
}

/**
 * Runs `export` or `audit` on one moment's data, in a process of its own, so that play goes on. The
 * embedded database has only one connection, so there the command gets a copy of its files.
 */
@Injectable()
export class SnapshotService implements OnModuleDestroy {
  private current?: AbortController;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  onModuleDestroy(): void {
    this.current?.abort();
  }

  /** The command is stopped when the `response` to its client ends or is cut. */
  async run(args: string[], response: Writable): Promise<Running> {
    if (this.current) throw unavailable('An export or an audit is under way.');
    const stopping = (this.current = new AbortController());
    finished(response, () => stopping.abort());
    const { DATABASE_URL = '' } = this.settings;
    let copy = '';
    const clearAway = async () => {
      if (copy) await rm(copy, { recursive: true, force: true });
      this.current = undefined;
    };
    try {
      if (!DATABASE_URL) await this.database.copyEmbedded((copy = await this.emptyFolder()));
    } catch (error) {
      await clearAway();
      throw unavailable(`The database could not be copied: ${(error as Error).message}`);
    }

    const env = { ...process.env, DATABASE_URL, DATA_DIR: copy };
    const child = spawn(process.execPath, [MAIN, ...args], { env, signal: stopping.signal });
    const closed = new Promise((ended) => child.on('error', () => undefined).once('close', ended));
    const failure = Promise.all([closed, text(child.stderr)]).then(async ([status, said]) => {
      await clearAway();
      return status === 0 ? null : (said.trim().split('\n').at(-1) ?? '');
    });
    // Output that nobody reads any more would keep the process from closing.
    stopping.signal.addEventListener('abort', () => child.stdout.destroy());
    return { output: child.stdout, failure };
  }

  /** Beside the database, where a copy that a crash left behind is found again. */
  private async emptyFolder(): Promise<string> {
    if (this.settings.DATA_DIR === IN_MEMORY) return mkdtemp(join(tmpdir(), 'trifecta-'));
    const folder = resolve(this.settings.DATA_DIR, 'snapshot');
    await rm(folder, { recursive: true, force: true });
    return folder;
  }
}
