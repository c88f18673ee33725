import { mishapSentence } from '../../exam/assignment';
import { explained, gist } from '../../running/errors';
import type { Program } from '../../running/program';
import type { Run, Running } from '../../running/run-program';

/** A server may take this many times the limit of a request to start. */
const START_FACTOR = 3;

export interface Request {
  readonly method: string;
  readonly path: string;
  readonly body?: string;
}

export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, unknown>>;
  readonly text: string;
}

/** No answer came. */
export class Silence extends Error {
  constructor(
    message: string,
    readonly errors = '',
  ) {
    super(message);
  }
}

/** The server under test, reached through relay.mjs. It is started when needed, and after a crash. */
export class Server {
  /** Why it could not be started. It is then not tried again. */
  failure: { readonly silence: Silence; readonly isMissing: boolean } | null = null;
  private relay: Running | null = null;

  constructor(
    private readonly program: Program,
    private readonly url: string | undefined,
  ) {}

  async send(request: Request): Promise<Answer> {
    const run = await this.program.patiently(async () =>
      (await this.started()).write(`${JSON.stringify(request)}\n`).until(hasLine),
    );
    if (run.mishap?.kind === 'timeout') throw new Silence('The server did not answer in time.');
    const answer = answerIn(run);
    if (answer) return answer;
    throw new Silence(
      mishapSentence(run) || 'The server gave no answer.',
      run.mishap ? gist(run) : '',
    );
  }

  async stop(): Promise<void> {
    await this.relay?.stop();
  }

  private async started(): Promise<Running> {
    if (this.failure) throw this.failure.silence;
    if (this.relay && !this.relay.isOver) return this.relay;
    await this.stop();
    const { place, command, timeoutSeconds } = this.program;
    const target = this.url ? ['--url', this.url] : command;
    this.relay = await this.program.start([process.execPath, `${place.kit}/relay.mjs`, ...target]);
    const run = await this.relay.until(hasLine, START_FACTOR * timeoutSeconds);
    if (!this.relay.isOver) return this.relay;

    const why = run.mishap?.kind === 'timeout' ? '' : mishapSentence(run);
    const message = `The server did not listen on the port that the variable PORT names. ${why}`;
    const silence = new Silence(message.trim(), gist(run));
    this.failure = { silence, isMissing: explained(run)?.kind === 'not_started' };
    throw silence;
  }
}

function hasLine(output: string): boolean {
  return output.endsWith('\n');
}

/** The relay runs beside the student's code, so even its line is not trusted. */
function answerIn({ output }: Run): Answer | null {
  try {
    const { status, headers, text } = JSON.parse(output) as Partial<Answer>;
    return typeof status === 'number' && typeof text === 'string' && headers
      ? { status, headers, text }
      : null;
  } catch {
    return null;
  }
}
