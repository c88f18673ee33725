import { destination, type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from './settings';

const MAX_UNWRITTEN_BYTES = 8 * 1024 * 1024;

/** The injection token of the logger. */
export abstract class Log {
  abstract readonly info: Logger['info'];
  abstract readonly warn: Logger['warn'];
  abstract readonly error: Logger['error'];
}

/** JSON lines on standard output. A reader that stalls loses lines, and never stalls play. */
export function createLog(
  { LOG_LEVEL }: Settings,
  output: DestinationStream = destination({ sync: false, maxLength: MAX_UNWRITTEN_BYTES }),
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
