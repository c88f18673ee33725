import { formatMoney } from '../../../core/money';
import type { Checklist, Evidence } from '../../checks/checklist';
import { excerpt } from '../../running/errors';
import { NoAnswer, type Server } from './server';
import {
  centsIn,
  ID,
  matching,
  seenAs,
  TEXT,
  valueAt,
  type ValueForm,
  withPlainFields,
} from './shapes';

const STATUSES = { invalid_request: 400, not_found: 404 } as Readonly<Record<string, number>>;
const CONFLICT = 409;
/** The fields that a refused request must not change. */
const STATE = ['status', 'closeReason', 'version', 'balance', 'net', 'round', 'bets', 'reels'];
const PROBLEM_TYPE = matching('application/problem+json', /^application\/problem\+json/);
/** Above this many requests, a failure shows only those of the last game session. */
const SHOWN_REQUESTS = 20;

/** Ends a check at its first wrong answer. */
export class WrongAnswer extends Error {
  constructor(readonly evidence: Evidence) {
    super(evidence.summary);
  }
}

/** The state of a game session that the next answer must be consistent with. */
interface Session {
  readonly id: string;
  readonly bankroll: number;
  readonly constants: object;
  version: number;
  isClosed: boolean;
}

/**
 * Sends one check's requests. A route is `pulls`, or with a method `DELETE bets`. A wrong value ends
 * the check. Rules for every answer, such as its status, are recorded under checks of their own.
 */
export class Client {
  private session: Session = { id: '', bankroll: 0, constants: {}, version: 0, isClosed: false };
  private readonly sessions = new Map<string, Session>();
  private readonly curls: string[] = [];
  private readonly ids: string[] = [];

  constructor(
    private readonly server: Server,
    private readonly checklist: Checklist,
    private readonly game: string,
  ) {}

  /** Opens a game session, and gives the answer. Later requests go to it. */
  async open(request: object, body: object = {}): Promise<unknown> {
    const { answer, ...head } = await this.accepted('POST', '', request, 'created');
    const id = String(valueAt(answer, 'id'));
    this.expect(answer, { id: ID });
    this.ids.push(id);
    this.curls.push(`id${this.ids.length}=$(${String(this.curls.pop())} | jq -r .id)`);
    const location = matching(
      "the game session's path",
      new RegExp(`/v1/${this.game}/sessions/${id}$`),
    );
    this.note('location', { headers: { location } }, head);
    const constants = fieldsOf(answer, ['id', 'game', 'mode', 'seed']);
    const bankroll = centsIn(valueAt(answer, 'balance'));
    this.session = { id, bankroll, constants, version: 0, isClosed: false };
    this.sessions.set(id, this.session);
    this.noteSession(answer);
    return this.expect(answer, body);
  }

  /** Sends the requests of `work` to another game session. */
  async at<T>(id: unknown, work: () => Promise<T>): Promise<T> {
    const { session } = this;
    this.session = this.sessions.get(String(id)) ?? { ...session, id: String(id) };
    return work().finally(() => (this.session = session));
  }

  async act(route: string, request?: object, body: object = {}): Promise<unknown> {
    let { answer } = await this.accepted(...this.target(route), request, 'ok');
    if (answer === '') {
      this.checklist.record('ok', this.evidence('The last answer has no body.'));
      answer = await this.get('');
    }
    if (!this.session.isClosed) this.session.version++;
    this.session.isClosed =
      String(valueAt(answer, 'status')).toLowerCase() === 'closed' || route === 'close';
    this.noteSession(answer);
    return this.expect(answer, body);
  }

  async get(route: string, body: object = {}): Promise<unknown> {
    const { answer } = await this.accepted(...this.target(`GET ${route}`), undefined, 'ok');
    return this.expect(answer, body);
  }

  /** Checks an answer's values. Faults in their format are recorded under separate checks. */
  expect(answer: unknown, body: object): unknown {
    const forms = new Map<ValueForm, boolean>();
    const seen = seenAs(body, answer, (form, isKept) => {
      forms.set(form, isKept && forms.get(form) !== false);
      return false;
    });
    if (!isEqual(seen, body))
      throw new WrongAnswer(this.evidence('The last answer differs.', body, seen));
    for (const [form, isKept] of forms) {
      const written = () => seenAs(body, answer, (one) => one === form);
      const summary = 'The last answer has the right values, but writes one in another way.';
      this.checklist.record(form, isKept ? null : this.evidence(summary, body, written()));
    }
    return answer;
  }

  hasPassed(probe: string): boolean {
    return this.checklist.verdictOf(`${this.game} ${probe}`).state === 'passed';
  }

  refuseOpening(request: object | string): Promise<void> {
    return this.refused('invalid_request', 'POST', '', request);
  }

  /** The request must be answered with "not found". */
  miss(route: string, request?: object): Promise<void> {
    return this.refused('not_found', ...this.target(route), request);
  }

  /** The request must be refused, and change nothing. */
  async refuse(code: string, route: string, request?: object | string): Promise<void> {
    const before = await this.get('');
    await this.refused(code, ...this.target(route), request);
    await this.get('', stateOf(before));
  }

  private target(route: string): [method: string, path: string] {
    const [, method = 'POST', tail = ''] = /^(?:([A-Z]+) )?(.*)/.exec(route) ?? [];
    return [method, `/${this.session.id}${tail && `/${tail}`}`];
  }

  private async accepted(method: string, tail: string, request: unknown, form: 'created' | 'ok') {
    const status = form === 'created' ? 201 : 200;
    const response = await this.send(method, tail, request);
    if (response.status >= 300) throw this.wrongStatus(status, response);
    this.note(form, { status }, response);
    const answer = withPlainFields(response.answer);
    if (answer !== response.answer) {
      const summary = 'The last answer wraps its fields, or gives one another name.';
      this.checklist.record('types', this.evidence(summary));
    }
    return { ...response, answer };
  }

  private async refused(code: string, method: string, tail: string, request: unknown) {
    const status = STATUSES[code] ?? CONFLICT;
    const { answer: body, ...response } = await this.send(method, tail, request);
    const isRefusal =
      (response.status >= 400 && response.status < 500) ||
      ['code', 'error'].some((field) => valueAt(body, field));
    if (!isRefusal) throw this.wrongStatus(status, { ...response, answer: body });
    // A wrong error code implies a wrong status, so that is not charged as a second mistake.
    const given = valueAt(body, 'code');
    const hasOtherCode = typeof given === 'string' && given !== code;
    if (!hasOtherCode) this.note('refusal status', { status }, response);
    this.note('refusal code', { code }, body);
    const problem = {
      headers: { 'content-type': PROBLEM_TYPE },
      body: { status: response.status, detail: TEXT },
    };
    this.note('problem', problem, { ...response, body });
  }

  private noteSession(answer: unknown): void {
    const { bankroll, version, constants } = this.session;
    const net = centsIn(valueAt(answer, 'balance')) - bankroll;
    this.note(`${this.game} version`, { version }, answer);
    this.note('same session', constants, answer);
    if (!Number.isNaN(net)) this.note('net', { net: formatMoney(net) }, answer);
  }

  /** Records a rule that applies to every answer, without ending the current check. */
  private note(check: string, expected: object, actual: unknown): void {
    const seen = seenAs(expected, actual, (form, isKept) => {
      if (!isKept)
        this.checklist.record(
          form,
          this.evidence(
            'The last answer writes a value in another way.',
            expected,
            seenAs(expected, actual, () => true),
          ),
        );
      return false;
    });
    this.checklist.record(
      check,
      isEqual(seen, expected) ? null : this.evidence('The last answer differs.', expected, seen),
    );
  }

  private async send(method: string, tail: string, request: unknown) {
    const path = `/v1/${this.game}/sessions${tail}`;
    const json = typeof request === 'string' ? request : JSON.stringify(request ?? {});
    const body = method === 'POST' ? json : undefined;
    const data = body === undefined ? '' : ` -H 'Content-Type: application/json' -d '${body}'`;
    this.curls.push(`curl -s ${method === 'DELETE' ? '-X DELETE ' : ''}"$URL${path}"${data}`);
    const { status, headers, text } = await this.server
      .send({ method, path, body })
      .catch((error: unknown) => {
        throw error instanceof NoAnswer
          ? new WrongAnswer({ ...this.evidence(''), ...error.ending })
          : error;
      });
    return { status, headers, answer: parsed(text) };
  }

  /** The body of an answer with the wrong status is not worth comparing. */
  private wrongStatus(expected: number, { status, answer }: { status: number; answer: unknown }) {
    const summary = `The last request was answered with ${status}, not ${expected}.`;
    const body = fieldsOf(answer, ['code', 'detail']);
    return new WrongAnswer(this.evidence(summary, { status: expected }, { status, body }));
  }

  private evidence(summary: string, expected?: unknown, actual?: unknown): Evidence {
    // Ids are replaced, so that the same work always gives the same report.
    const shown = (text: string) =>
      excerpt(
        this.ids.reduce(
          (all, id, index) =>
            all.replace(
              new RegExp(`${id.length > 8 ? '' : '(?<=sessions/)'}${id}(?![\\w-])`, 'g'),
              () => `$id${index + 1}`,
            ),
          text,
        ),
      );
    const json = (value: unknown) =>
      value === undefined ? '' : shown(JSON.stringify(value, null, 2));
    const from =
      this.curls.length > SHOWN_REQUESTS
        ? this.curls.findLastIndex((line) => line.startsWith('id'))
        : 0;
    const input = shown(['URL=http://localhost:8080', ...this.curls.slice(from)].join('\n'));
    return { summary, input, expected: json(expected), actual: json(actual), errors: '' };
  }
}

export function stateOf(session: unknown): object {
  return fieldsOf(session, STATE);
}

function fieldsOf(json: unknown, fields: readonly string[]): object {
  const entries = fields.map((field) => [field, valueAt(json, field)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function isEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function parsed(text: string): unknown {
  try {
    // The round trip rejects JSON that is nested too deeply to be stringified later.
    return JSON.parse(JSON.stringify(JSON.parse(text)));
  } catch {
    return text;
  }
}
