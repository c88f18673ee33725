import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ALL_ON_FIRST, cents, fate } from '../../support/client';

const REFILL_BELOW = 1200;
const ACTIONS_A_SITTING = { reckless: 30, careful: 300 };

/** What may be refused to a client whose wallet others spend too. */
const FAIR_REFUSALS = ['insufficient_funds', 'refill_not_allowed'];

const oneOf = (...choices) => choices[randomInt(choices.length)];

/** A reckless player's wallet runs dry every few actions, which brings refills and openings. */
function wager({ mode, balance }, style) {
  const wanted = mode === 'ranked' && style === 'reckless' ? 5000 : randomInt(1, 300);
  return (Math.min(cents(balance), wanted) / 100).toFixed(2);
}

const MOVES = {
  slots: (view, style) => ['POST', 'pulls', { wager: wager(view, style) }],
  races(view, style) {
    const bet = ['POST', 'bets', { horse: oneOf(...view.horses).name, wager: wager(view, style) }];
    if (view.bets.length === 0) return bet;
    const start = ['POST', 'start', { laps: randomInt(1, 4) }];
    return oneOf(start, start, ['DELETE', 'bets'], view.actions.includes('bet') ? bet : start);
  },
  poker: ({ actions: [next] }) =>
    next === 'bet' ? ['POST', 'bets', ALL_ON_FIRST] : ['POST', next],
};

export const GAMES = Object.keys(MOVES);

const hasStake = ({ bets, round }) => bets?.length > 0 || round?.status === 'in_progress';
const isBroke = (view) => cents(view.balance) < REFILL_BELOW && !hasStake(view);

/** One client. It repeats each request until it has an answer, and notes what it was told. */
export class Gambler {
  /** `{ request, answer }` for every success. */
  readonly acknowledged = [];
  /** Refused at last, after an attempt that got no answer and may still be under way. */
  readonly inDoubt = [];
  replays = 0;
  isLeaving = false;
  rest = Promise.resolve();

  constructor(
    private readonly servers,
    readonly role: { game; token?; usesKeys; style },
  ) {}

  async play() {
    const { game, token, style } = this.role;
    while (!this.isLeaving) {
      const mode = token ? 'ranked' : 'practice';
      let view = await this.ask('POST', `/v1/${game}/sessions`, { mode });
      const path = `/v1/${game}/sessions/${view.id}`;
      while (view?.status === 'open' && view.version < ACTIONS_A_SITTING[style] && !isBroke(view)) {
        const [method, action, body] = MOVES[game](view, style);
        view = await this.ask(method, `${path}/${action}`, body);
      }
      if (view?.status !== 'closed') view = await this.ask('POST', `${path}/close`);
      while (token && !this.isLeaving && (await this.needsRefill())) {
        if (!(await this.ask('POST', '/v1/players/me/refill'))) await sleep(50);
      }
    }
  }

  /** Once all is quiet, a repeat tells whether each request in doubt took effect. */
  async settleDoubts() {
    for (const request of this.inDoubt.splice(0)) {
      const { status, body } = await this.insist(request);
      if (status < 300) this.acknowledged.push({ request, answer: body });
    }
  }

  async insist({ method, path, body, key }) {
    for (let attempts = 1; ; attempts++) {
      const response = await oneOf(...this.servers)
        .send(method, path, body, { key, token: this.role.token })
        .catch(unlessConnectionFailed);
      if (response && response.status !== 503) return Object.assign(response, { attempts });
      if (this.servers.length === 0) throw new Error('There is no server left.');
      await sleep(randomInt(Math.min(10 * attempts, 200)));
    }
  }

  private async needsRefill() {
    const { body } = await this.insist({ method: 'GET', path: '/v1/players/me' });
    return cents(body.balance) < REFILL_BELOW;
  }

  /** Gives `null` for a refusal. */
  private async ask(method, path, body?) {
    await this.rest;
    const request = { method, path, body, key: this.role.usesKeys ? randomUUID() : undefined };
    const response = await this.insist(request);
    if (response.status < 300) {
      this.acknowledged.push({ request, answer: response.body });
      if (response.headers['idempotent-replayed']) this.replays++;
      return response.body;
    }
    if (!FAIR_REFUSALS.includes(fate(response))) {
      throw new Error(`${method} ${path} was refused with ${fate(response)}.`);
    }
    if (response.attempts > 1) this.inDoubt.push(request);
    return null;
  }
}

function unlessConnectionFailed(error) {
  if (!/ECONN|EPIPE/.test(`${error.code} ${error.message}`)) throw error;
}
