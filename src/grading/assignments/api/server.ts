import { endingOf } from '../../running/errors';
import type { Program } from '../../running/program';
import type { Run, ChildProgram } from '../../running/run-program';

/** Starting may take this many times the time limit of a request. */
const START_FACTOR = 3;

export interface Request {
  readonly method: string;
  readonly path: string;
  readonly body?: string;
}

export interface Response {
  readonly status: number;
  readonly headers: Readonly<Record<string, unknown>>;
  readonly text: string;
}

export class NoAnswer extends Error {
  constructor(readonly ending: ReturnType<typeof endingOf>) {
    super(ending.summary);
  }
}

/** The request was not sent, after too many that were never answered. */
export class NotSent extends Error {}

/** The server under test, reached through relay.mjs. It is started when needed, and after a crash. */
export class Server {
  private relay: ChildProgram | null = null;

  constructor(
    private readonly program: Program,
    private readonly url: string | undefined,
  ) {}

  async send(request: Request): Promise<Response> {
    const run = await this.program.countingTimeouts(async () =>
      (await this.start()).write(`${JSON.stringify(request)}\n`).until(hasLine),
    );
    if (run.isSkipped) throw new NotSent();
    const response = responseIn(run);
    if (response) return response;
    throw noAnswer(run, 'The last request got no answer.', 'did not answer in time');
  }

  async start(): Promise<ChildProgram> {
    if (this.relay && !this.relay.isOver) return this.relay;
    await this.stop();
    const { launcher, command, timeoutSeconds } = this.program;
    const target = this.url ? ['--url', this.url] : command;
    this.relay = await this.program.start([
      process.execPath,
      `${launcher.assets}/relay.mjs`,
      ...target,
    ]);
    const run = await this.relay.until(hasLine, START_FACTOR * timeoutSeconds);
    if (!this.relay.isOver) return this.relay;
    const seen = 'The server did not listen on the port that the variable PORT names.';
    throw noAnswer(run, seen, 'did not start listening in time');
  }

  async stop(): Promise<void> {
    await this.relay?.stop();
  }
}

/** A server is not meant to exit, so its timeout needs a message of its own. */
function noAnswer(run: Run, seen: string, ifTimeout: string): NoAnswer {
  const mishap =
    run.mishap?.kind === 'timeout' ? { ...run.mishap, message: ifTimeout } : run.mishap;
  return new NoAnswer(endingOf({ ...run, mishap, errors: mishap ? run.errors : '' }, seen));
}

function hasLine(output: string): boolean {
  return output.endsWith('\n');
}

/** The relay runs beside the student's code, so even its line is not trusted. */
function responseIn({ output }: Run): Response | null {
  try {
    const { status, headers, text } = JSON.parse(output) as Partial<Response>;
    return typeof status === 'number' && typeof text === 'string' && headers
      ? { status, headers, text }
      : null;
  } catch {
    return null;
  }
}
