import { VERSION } from '../platform/package';
import { UsageError } from '../platform/usage-error';
import { type Command, EXIT, type ExitStatus } from './command';

interface Entry {
  readonly summary: string;
  /** Loaded on use, so that the quick commands never load Nest or a database. */
  load(): Command;
}

/* eslint-disable @typescript-eslint/no-require-imports */
const COMMANDS = new Map<string, Entry>([
  ['serve', { summary: 'Run the service', load: () => require('./serve') as Command }],
  ['slots', { summary: 'Play JMU Slots', load: () => require('./slots') as Command }],
  ['grade', { summary: "Mark students' programs", load: () => require('./grade') as Command }],
  ['verify', { summary: 'Replay a record', load: () => require('./verify') as Command }],
  ['audit', { summary: 'Check every balance', load: () => require('./audit') as Command }],
  ['export', { summary: 'Write out all data', load: () => require('./export') as Command }],
  ['import', { summary: 'Read an export in', load: () => require('./import') as Command }],
]);
/* eslint-enable @typescript-eslint/no-require-imports */

const USAGE = `Usage: trifecta COMMAND [options]

${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(8)} ${summary}`).join('\n')}

  -h, --help     Show this help; after a command, that command's
  -v, --version  Show the version`;

const isHelp = (arg: string) => arg === '--help' || arg === '-h';

export async function trifecta([name, ...args]: string[]): Promise<ExitStatus> {
  if (name === '--version' || name === '-v') return print(VERSION);
  if (name !== undefined && isHelp(name)) return print(USAGE);

  const command = COMMANDS.get(name ?? '')?.load();
  if (name === undefined || !command) {
    console.error(
      name === undefined ? USAGE : `trifecta: there is no command "${name}".\n\n${USAGE}`,
    );
    return EXIT.wrongCall;
  }
  const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (ownArgs.some(isHelp)) return print(command.usage);

  try {
    return await command.run(args);
  } catch (error) {
    console.error(`trifecta ${name}: ${error instanceof Error ? error.message : String(error)}`);
    if (!isWrongCall(error)) return EXIT.failure;
    console.error(`Run "trifecta ${name} --help" for its usage.`);
    return EXIT.wrongCall;
  }
}

function print(text: string): ExitStatus {
  console.log(text);
  return EXIT.success;
}

function isWrongCall(error: unknown): boolean {
  return (
    error instanceof UsageError ||
    String((error as { code?: unknown }).code).startsWith('ERR_PARSE_ARGS')
  );
}
