// Many people behind one address, and what they may cost. None of it depends on the database's kind.
import { get } from 'node:http';
import timers from 'node:timers/promises';
import { PasswordService } from '../../src/accounts/auth/password.service';
import { unavailable } from '../../src/platform/waiting';
import { freezeDate, startApi } from '../support/api';
import { ADMIN_TOKEN, fate, ok, PASSWORD } from '../support/client';
import { organise } from '../support/contests';
import { quickestDatabase } from '../support/databases';
import { atEnd } from './rig';

const RULES = '/v1/slots/rules';

function useServer(env) {
  const api = {};
  beforeAll(async () =>
    Object.assign(api, await startApi({ ...(await quickestDatabase()), ...env })),
  );
  afterAll(() => api.stop());
  return api;
}

/** The statuses of so many requests, one after another. */
async function repeat(times, ask) {
  const statuses = [];
  while (statuses.length < times) statuses.push((await ask(statuses.length)).status);
  return statuses;
}

const many = (length, ask) => Array.from({ length }, ask);

describe('with RATE_LIMIT=2, behind a proxy', () => {
  const api = useServer({ RATE_LIMIT: '2', TRUST_PROXY: '1', ADMIN_TOKEN });
  freezeDate();
  const from = (address) => api.with({ headers: { 'X-Forwarded-For': address } });
  /** Without a socket, since these come in hundreds. */
  const inject = async (address, url, headers = {}, method = 'GET') => {
    const request = { method, url, headers: { 'X-Forwarded-For': address, ...headers } };
    const { statusCode, body } = await api.service.app.inject(request);
    return { status: statusCode, body };
  };

  test('each player has one allowance for all their tokens, and each guest one too', async () => {
    const room = from('203.0.113.1');
    const [ann, bob] = [await room.register(), await room.register()];
    const login = await room.post('/v1/tokens', { name: ann.name, password: PASSWORD });
    const annElsewhere = from('203.0.113.2').with({ token: login.body.token });
    const { headers } = await ann.get(RULES);
    expect([headers.ratelimit, headers['ratelimit-policy']]).toEqual([
      expect.stringMatching('"minute";r=1;t='),
      '"minute";q=2;w=60',
    ]);
    expect(await repeat(2, () => annElsewhere.get(RULES))).toEqual([200, 429]);
    expect(fate(await ann.get(RULES))).toBe('rate_limited');
    expect(await repeat(3, () => bob.get(RULES))).toEqual([200, 200, 429]);

    for (const { path } of [await room.open('slots'), await room.open('races')]) {
      expect(await repeat(3, () => room.get(path))).toEqual([200, 200, 429]);
    }
    // Her refusals cost the others nothing.
    const asAnn = { Authorization: `Bearer ${ann.token}` };
    await repeat(600, () => inject('203.0.113.1', RULES, asAnn));
    const { path } = await room.open('poker');
    expect(await repeat(2, () => room.get(path))).toEqual([200, 200]);
  });

  test('made-up tokens and ids share one allowance on a route, whose end stops no play', async () => {
    const address = '203.0.113.3';
    const table = await from(address).open('slots');
    await table.read();
    const madeUp = (n) => `/v1/slots/sessions/ses_${String(n).padStart(32, '0')}`;
    const statuses = await repeat(601, (n) =>
      inject(address, madeUp(n), n % 2 ? {} : { Authorization: `Bearer tok_${n}` }),
    );
    expect(statuses.slice(-4)).toEqual([404, 401, 429, 429]);
    expect(fate(await from(`198.51.100.7, ${address}`).get(madeUp(0)))).toBe('rate_limited');
    expect((await table.play('pull', { wager: 1 })).version).toBe(1);
    for (const path of ['/play/', '/play/favicon.svg', '/health/ready']) {
      expect((await inject(address, path)).status).toBe(200);
    }
  });

  /** How many times the server waits a second before it answers with that status. */
  async function delaysOf(ask, status = 200) {
    const sleep = jest.spyOn(timers, 'setTimeout');
    expect((await ask()).status).toBe(status);
    // Background work pauses too, but with a signal that can stop it.
    const delays = sleep.mock.calls.filter(([ms, , options]) => ms === 1000 && !options);
    sleep.mockRestore();
    return delays.length;
  }

  test('a program that varies its polling is slowed too', async () => {
    const contest = await organise(await from('203.0.113.8').register(), {
      game: 'races',
      rounds: 1,
    });
    const poll = (path, n) => inject('203.0.113.8', path, { 'User-Agent': `Bot ${n}` });
    // A malformed id counts on the same route, and spares the test the database.
    await Promise.all(many(1199, (_, n) => poll('/v1/contests/any', n)));
    expect([
      await delaysOf(() => poll(contest.path, 'last')),
      await delaysOf(() => poll(contest.path, 'one more')),
    ]).toEqual([0, 1]);
  });

  test('a program that polls a contest is slowed, and its classmates are not', async () => {
    const address = '203.0.113.6';
    const room = from(address);
    const teacher = await room.register();
    const contest = await organise(teacher, { game: 'races', rounds: 1 });
    const standings = `${contest.path}/standings`;
    const BOT = { 'User-Agent': 'python-requests/2.32' };
    for (const path of [contest.path, standings])
      await Promise.all(many(800, () => inject(address, path, BOT)));

    expect([
      await delaysOf(() => inject(address, contest.path, BOT)),
      await delaysOf(() => inject(address, standings, BOT)),
      await delaysOf(() => inject(address, contest.path, { 'User-Agent': 'Mozilla/5.0' })),
      await delaysOf(() => inject(address, `${standings}?number=1`, BOT)),
    ]).toEqual([1, 1, 0, 0]);
    const reads = [await room.get(contest.path), await room.get(`${standings}?number=1`)];
    expect(reads.map(({ status, headers }) => [status, headers['ratelimit-remaining']])).toEqual([
      [200, '0'],
      [200, '0'],
    ]);

    // Each other route has its whole allowance left.
    const others = [
      await room.post('/v1/tokens', { name: teacher.name, password: PASSWORD }),
      await room.post('/v1/contests/entries', { code: contest.code, name: 'Ada' }),
    ];
    expect(others.map(({ status, headers }) => [status, headers['ratelimit-remaining']])).toEqual([
      [201, '599'],
      [201, '599'],
    ]);
    await contest.advance();
    await room.at('races', others[1].body.id).play('bet', { horse: 'Blue', wager: 1 });
  });

  test.each([
    ['GET', '/v1/contests/any/events', 404],
    ['GET', '/v1/races/contests/any/rounds/1/timeline', 404],
    ['POST', '/v1/contests/entries', 400],
    ['POST', '/v1/players', 400],
    ['POST', '/v1/tokens', 400],
    ['GET', '/v1/admin/today', 401],
  ])('%s %s is delayed beyond its limit, and not refused', async (method, path, status) => {
    const ask = () => inject('203.0.113.7', path, {}, method);
    const answers = await Promise.all(many(799, ask));
    expect(answers.filter((answer) => answer.status === 429)).toEqual([]);
    expect([await delaysOf(ask, status), await delaysOf(ask, status)]).toEqual([0, 1]);
  });

  test('300 people can play at one address, which has a ceiling', async () => {
    const paths = [];
    while (paths.length <= 600) {
      const elsewhere = `10.0.0.${paths.length % 10}`;
      const { body } = await inject(elsewhere, '/v1/slots/sessions', {}, 'POST');
      paths.push(`/v1/slots/sessions/${JSON.parse(body).id}`);
      await inject(elsewhere, paths.at(-1));
    }
    const statuses = await repeat(601, (n) => inject('203.0.113.4', paths[n]));
    expect(statuses).toEqual([...Array(600).fill(200), 429]);
  });

  test('a token that has ended no longer spends the allowance of its player', async () => {
    const player = await from('203.0.113.5').register();
    ok(await player.send('DELETE', '/v1/tokens/current'), 204);
    expect(await repeat(3, () => player.get(RULES))).toEqual([401, 401, 401]);
  });
});

describe('with RATE_LIMIT=1', () => {
  const api = useServer({ RATE_LIMIT: '1' });
  freezeDate();

  test('a flood beyond ten times the limit in delayed requests is refused', async () => {
    const answers = await Promise.all(many(3301, () => api.service.app.inject('/v1/contests/any')));
    expect(answers.filter(({ statusCode }) => statusCode === 429)).toHaveLength(1);
  });
});

describe('without a rate limit', () => {
  const api = useServer({ KEEP_ALIVE_SECONDS: '620' });
  const logIn = (name) => api.post('/v1/tokens', { name, password: PASSWORD });

  test('a login that gets 503 is no wrong password', async () => {
    const { name } = await api.register();
    const matches = jest.spyOn(api.service.app.get(PasswordService), 'matches');
    matches.mockRejectedValue(unavailable('Too many passwords are being checked.'));
    expect(await repeat(12, () => logIn(name))).toEqual(Array(12).fill(503));
    matches.mockRestore();
    expect(fate(await logIn(name))).toBe(201);
  });

  test('300 who log in at once all get in', async () => {
    const { name } = await api.register();
    await api.sql(
      `INSERT INTO players (public_id, name, name_key, password_hash, balance, at_stake,
                            wallet_version, ledger_length, created_at)
       SELECT gen_random_uuid(), 'student ' || n, 'student ' || n, password_hash, 0, 0, 0, 0, now()
       FROM players, generate_series(1, 300) n WHERE name = $1`,
      [name],
    );
    // How long 300 hashes take is up to the machine. Unit tests check the queues' time limits.
    const stopwatch = jest.spyOn(performance, 'now').mockReturnValue(performance.now());
    atEnd(() => stopwatch.mockRestore());
    const logins = Array.from({ length: 300 }, (_, n) => logIn(`student ${n + 1}`));
    expect(new Set((await Promise.all(logins)).map(fate))).toEqual(new Set([201]));
  });

  test("a proxy's own login makes a guest", async () => {
    const guest = api.with({ headers: { Authorization: 'Basic YTpi' } });
    expect(fate(await guest.get('/health/ready'))).toBe(200);
    expect((await (await guest.open('slots')).play('pull', { wager: 1 })).version).toBe(1);
    expect(fate(await guest.get('/v1/players/me'))).toBe('unauthenticated');
  });

  test('an idle connection is kept as long as asked', async () => {
    const response = await new Promise((resolve) => get(api.service.url + RULES, resolve));
    atEnd(() => response.destroy());
    expect(response.headers['keep-alive']).toBe('timeout=620');
  });

  test('a transcript that would print too much is refused', async () => {
    const transcribe = (lines) =>
      api.post('/v1/slots/transcripts', { seed: 1, input: '\n'.repeat(lines) });
    expect(fate(await transcribe(30_000))).toBe(200);
    expect((await transcribe(500_000)).body).toMatchObject({
      code: 'invalid_request',
      detail: expect.stringMatching(/input makes the game print more than/),
    });
  });
});
