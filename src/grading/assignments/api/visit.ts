import { type Evidence, excerpt } from '../../exam/assignment';
import { type Server, Silence } from './server';
import { ID, seenAs, valueAt } from './shapes';

const STATUSES = { invalid_request: 400, not_found: 404 } as Readonly<Record<string, number>>;
const CONFLICT = 409;
/** What a refused request must leave as it was. */
const STATE = ['status', 'version', 'balance', 'net', 'round', 'bets'];

interface Expected {
  readonly status?: number;
  readonly headers?: object;
  readonly body?: unknown;
}

/** Ends a check at its first wrong answer. */
export class WrongAnswer extends Error {
  constructor(readonly evidence: Evidence) {
    super(evidence.cause);
  }
}

/** One check's requests, on one game session. A route is `pulls`, or with a method `DELETE bets`. */
export class Visit {
  private id = '';
  private readonly curls: string[] = [];
  private readonly ids: string[] = [];

  constructor(
    private readonly server: Server,
    private readonly game: string,
  ) {}

  /** Opens a game session, and gives its id. */
  async open(request: object | string, body: object = {}, headers?: object): Promise<string> {
    const expected = { status: 201, headers, body: { id: ID, ...body } };
    this.id = String(valueAt(await this.send('POST', '', request, expected), 'id'));
    this.ids.push(this.id);
    this.curls.push(`id${this.ids.length}=$(${String(this.curls.pop())} | jq -r .id)`);
    return this.id;
  }

  returnTo(id: string): void {
    this.id = id;
  }

  act(route: string, request?: object, body?: object): Promise<unknown> {
    return this.send(...this.target(route), request, { status: 200, body });
  }

  get(route: string, body?: object): Promise<unknown> {
    return this.act(`GET ${route}`, undefined, body);
  }

  /** Judges the last answer again, by what follows from it. */
  expect(answer: unknown, body: object): void {
    this.compare({ body }, { body: answer });
  }

  async refuseOpening(request: object | string, more: Expected = {}): Promise<void> {
    await this.send('POST', '', request, { ...problem('invalid_request'), ...more });
  }

  async miss(route: string): Promise<void> {
    await this.send(...this.target(`GET ${route}`), undefined, problem('not_found'));
  }

  /** The request must be refused, and change nothing. */
  async refuse(code: string, route: string, request?: object | string): Promise<void> {
    const before = await this.get('');
    await this.send(...this.target(route), request, problem(code));
    await this.get('', stateOf(before));
  }

  private target(route: string): [method: string, path: string] {
    const [, method = 'POST', tail = ''] = /^(?:([A-Z]+) )?(.*)/.exec(route) ?? [];
    return [method, `/${this.id}${tail && `/${tail}`}`];
  }

  private async send(method: string, tail: string, request: unknown, expected: Expected) {
    const path = `/v1/${this.game}/sessions${tail}`;
    const json = typeof request === 'string' ? request : JSON.stringify(request ?? {});
    const body = method === 'POST' ? json : undefined;
    const data = body === undefined ? '' : ` -H 'Content-Type: application/json' -d '${body}'`;
    this.curls.push(`curl -s ${method === 'DELETE' ? '-X DELETE ' : ''}"$URL${path}"${data}`);
    const { status, headers, text } = await this.server
      .send({ method, path, body })
      .catch((error: unknown) => {
        if (!(error instanceof Silence)) throw error;
        throw this.wrong(error.message, expected, undefined, error.errors);
      });
    const answer = { status, headers, body: parsed(text) };
    // With the wrong status, the body is about something else.
    if (status !== expected.status) {
      const cause = `The last request was answered with ${status}, not ${String(expected.status)}.`;
      throw this.wrong(cause, expected, {
        status,
        body: seenAs({ code: '', detail: '' }, answer.body),
      });
    }
    this.compare(expected, answer);
    return answer.body;
  }

  private compare(all: Expected, answer: object): void {
    const expected = Object.fromEntries(
      Object.entries(all).filter(([, part]) => part !== undefined),
    );
    const seen = seenAs(expected, answer);
    if (JSON.stringify(seen) === JSON.stringify(expected)) return;
    throw this.wrong('The answer to the last request differs.', expected, seen);
  }

  private wrong(cause: string, expected: object, actual: unknown, errors = ''): WrongAnswer {
    // Ids differ from run to run, and reports must not.
    const shown = (text: string) =>
      excerpt(
        this.ids.reduce(
          (all, id, index) =>
            all.replaceAll(id.length > 8 ? id : `sessions/${id}`, (found) =>
              found.replace(new RegExp(`${id}$`), () => `$id${index + 1}`),
            ),
          text,
        ),
      );
    const json = (value: unknown) =>
      value === undefined ? '' : shown(JSON.stringify(value, null, 2));
    const input = shown(['URL=http://localhost:8080', ...this.curls].join('\n'));
    return new WrongAnswer({
      cause,
      input,
      expected: json(expected),
      actual: json(actual),
      errors,
    });
  }
}

export function stateOf(session: unknown): object {
  return Object.fromEntries(STATE.map((field) => [field, valueAt(session, field)]));
}

function problem(code: string): Expected {
  return { status: STATUSES[code] ?? CONFLICT, body: { code } };
}

function parsed(text: string): unknown {
  try {
    // What is nested too deeply to be written again is no answer either.
    return JSON.parse(JSON.stringify(JSON.parse(text)));
  } catch {
    return text;
  }
}
