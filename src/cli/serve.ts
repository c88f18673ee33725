import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { VERSION } from '../platform/package';
import { type Service, startService } from '../service';
import { EXIT, type ExitStatus } from './command';
import { DATABASE_VARIABLES, settingsFromEnvironment } from './environment';

export const usage = `Usage: trifecta serve

Runs the service until it gets SIGINT or SIGTERM. It reads these variables:

  HOST, PORT               Where to listen (127.0.0.1, 3000)
${DATABASE_VARIABLES}
  DATABASE_POOL_SIZE       Connections to PostgreSQL (10)
  RATE_LIMIT               Requests a minute for each player or game session; 0 for no limit (6000)
  LOG_LEVEL                silent, fatal, error, warn, info, debug or trace (info)
  CORS_ORIGINS             Origins that may call, with commas between (*)
  TRUST_PROXY              How many proxies stand in front, or their addresses (off)
  KEEP_ALIVE_SECONDS       How long an idle connection stays open (72)
  PRACTICE_RETENTION_DAYS  When idle ownerless game sessions go; 0 for never (0)
  ADMIN_TOKEN              Turns on /v1/admin; at least 16 characters
  REGISTRATION_CODE        What registering needs as its code`;

export async function run(args: string[]): Promise<ExitStatus> {
  parseArgs({ args });
  const settings = settingsFromEnvironment();
  // On a large machine, V8 would let garbage grow to four times the live heap before collecting.
  // The embedded database leaves less room for it.
  setFlagsFromString(`--heap-growing-percent=${settings.DATABASE_URL ? 30 : 10}`);
  // Optimising all of the embedded database that a start touches would cost time and 100 MB.
  setFlagsFromString('--wasm-tiering-budget=100000000');
  const service = await startService(settings);
  // Until here a signal ends the process at once, which a start survives at any point.
  const signalled = nextSignal();
  service.metrics.watchProcess();
  announce(service);

  service.log.info({ signal: await signalled }, 'stopping');
  await service.stop();
  return EXIT.success;
}

/** The listeners stay: under npm, one Ctrl-C arrives twice. */
function nextSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

/** For people on standard error, so that standard output stays JSON lines. */
function announce({ url, database, log }: Service): void {
  console.error(`Trifecta ${VERSION} is listening on ${url}
  Play      ${url}/play/
  API docs  ${url}/docs
  Database  ${database.description}`);
  if (process.stdout.isTTY) return;
  log.info(
    { url, docs: `${url}/docs`, play: `${url}/play/`, database: database.description },
    'listening',
  );
}
