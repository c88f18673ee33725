import { write } from 'node:fs';
import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from './settings';

const STANDARD_OUTPUT = 1;
const MAX_UNWRITTEN_BYTES = 8 * 1024 * 1024;
const RETRY_MS = 20;

/** The injection token of the logger. */
export abstract class Log {
  abstract readonly info: Logger['info'];
  abstract readonly warn: Logger['warn'];
  abstract readonly error: Logger['error'];
}

/** JSON lines on standard output. */
export function createLog(
  { LOG_LEVEL }: Settings,
  output: DestinationStream = new LossyOutput(STANDARD_OUTPUT),
): Log {
  return pino(
    {
      level: LOG_LEVEL,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    output,
  );
}

/**
 * A stalled reader or a full disk loses whole lines, and never stalls play. pino's own output throws
 * on a full disk, and then blocks the exit until there is room.
 */
export class LossyOutput implements DestinationStream {
  private waiting = '';
  private isWriting = false;

  constructor(private readonly descriptor: number) {}

  write(line: string): void {
    if (this.waiting.length < MAX_UNWRITTEN_BYTES) this.waiting += line;
    if (this.isWriting) return;
    // Each write wakes another thread, so the lines of one turn of the event loop share one.
    this.isWriting = true;
    setImmediate(() => this.sendWaiting());
  }

  private sendWaiting(): void {
    this.isWriting = this.waiting !== '';
    if (this.isWriting) this.send(Buffer.from(this.waiting));
    this.waiting = '';
  }

  private send(bytes: Buffer): void {
    write(this.descriptor, bytes, (error, written) => {
      if (error) setTimeout(() => this.send(bytes), RETRY_MS).unref();
      else if (written < bytes.length) this.send(bytes.subarray(written));
      else this.sendWaiting();
    });
  }
}
