import { LoginAttemptsRepository } from '../../src/accounts/auth/login-attempts.repository';
import { CodeThrottleService } from '../../src/accounts/auth/code-throttle.service';
import { DAY_MS } from '../../src/platform/clock';
import { freezeDate, useApi } from '../support/api';
import { ADMIN_TOKEN, fate, ok, PASSWORD } from '../support/client';

const api = useApi({ ADMIN_TOKEN, TRUST_PROXY: '1' });
freezeDate();
beforeEach(() => api.clock.advance(DAY_MS));
afterEach(() => jest.restoreAllMocks());

const atOnce = (length, ask) => Promise.all(Array.from({ length }, (_, index) => ask(index)));
const cookieOf = ({ headers }) => headers['set-cookie'][0].split(';')[0];
/** The browser that got this answer. */
const deviceOf = (answer) => api.with({ headers: { Cookie: cookieOf(answer) } });
const logIn = (client, name, password = PASSWORD) => client.post('/v1/tokens', { name, password });
const readLog = (client, token = ADMIN_TOKEN) => client.get('/v1/admin/log', { token });

describe('a burst of codes', () => {
  const KIND = { plural: 'test codes', most: 10 };
  const guess = (isRight, server = api.service.app.get(CodeThrottleService)) =>
    server.try(KIND, 'here', () => (isRight ? 'right' : null)).catch(({ code }) => code);

  test('is judged in order: after the tenth wrong one, a right one is refused too', async () => {
    const answers = await atOnce(200, (index) => guess([9, 11, 150].includes(index)));
    expect(answers).toEqual([
      ...Array(9).fill(null),
      'right',
      null,
      ...Array(189).fill('rate_limited'),
    ]);
  });

  test('is bounded across servers', async () => {
    const { database, clock } = api.service;
    const other = new CodeThrottleService(new LoginAttemptsRepository(database), clock);
    const answers = await atOnce(200, (index) => guess(false, index % 2 ? other : undefined));
    expect(answers.filter((answer) => answer !== 'rate_limited')).toHaveLength(10);
  });

  test('that are right shares one read, and writes nothing', async () => {
    const guesses = api.service.app.get(LoginAttemptsRepository);
    const [find, count] = [jest.spyOn(guesses, 'find'), jest.spyOn(guesses, 'count')];
    expect(await atOnce(100, () => guess(true))).toEqual(Array(100).fill('right'));
    expect([find.mock.calls.length, count.mock.calls.length]).toEqual([1, 0]);
  });
});

describe('a device that has logged in', () => {
  const lockOut = (client, name) => atOnce(10, () => logIn(client, name, 'guess'));

  test('still gets in with the admin token when its address is locked out', async () => {
    const teacher = deviceOf(await readLog(api));
    const fates = (await atOnce(50, () => readLog(api, 'guess'))).map(fate);
    expect(fates.filter((one) => one !== 'rate_limited')).toHaveLength(10);
    expect([fate(await readLog(api)), fate(await readLog(teacher))]).toEqual(['rate_limited', 200]);

    await atOnce(10, () => readLog(teacher, 'guess'));
    expect(fate(await readLog(teacher))).toBe('rate_limited');
  });

  test('still logs in and changes its password, and has ten guesses of its own', async () => {
    const name = 'Teacher';
    const registered = await api.post('/v1/players', { name, password: PASSWORD });
    const before = deviceOf(registered);
    await lockOut(api, name);
    expect(fate(await logIn(api, name))).toBe('rate_limited');
    const { token } = ok(await logIn(before, name), 201);

    const change = { current: PASSWORD, password: 'a new password' };
    const after = deviceOf(await before.send('PUT', '/v1/players/me/password', change, { token }));
    expect(fate(await logIn(before, name, change.password))).toBe('rate_limited');
    expect(fate(await logIn(after, name, change.password))).toBe(201);
    await lockOut(after, name);
    expect(fate(await logIn(after, name, change.password))).toBe('rate_limited');
  });

  test("gets no more guesses at another's secret, and neither does a made-up cookie", async () => {
    const [teacher, student] = [await api.register(), await api.register()];
    const made = api.with({ headers: { Cookie: 'trifecta_device=%~~abc' } });
    const clients = [deviceOf(await logIn(api, student.name)), made];
    await lockOut(api, teacher.name);
    await atOnce(10, () => readLog(api, 'guess'));
    for (const client of clients) {
      expect(fate(await logIn(client, teacher.name))).toBe('rate_limited');
      expect(fate(await readLog(client))).toBe('rate_limited');
    }
  });

  test('is known for its last ten logins', async () => {
    const register = (client, n) =>
      client.post('/v1/players', { name: `Lab ${n}`, password: PASSWORD });
    let shared = deviceOf(await readLog(api));
    for (let n = 0; n < 9; n++) shared = deviceOf(await register(shared, n));
    await atOnce(10, () => readLog(api, 'guess'));
    expect(fate(await readLog(shared))).toBe(200);
    expect(fate(await readLog(deviceOf(await register(shared, 9))))).toBe('rate_limited');
  });

  test('keeps its cookie from scripts and other sites, and from plain HTTP if it came by TLS', async () => {
    const { headers } = await readLog(api.with({ headers: { 'X-Forwarded-Proto': 'https' } }));
    expect(headers['set-cookie']).toEqual([
      expect.stringMatching(/; Path=\/v1; HttpOnly; Secure; SameSite=Strict$/),
    ]);
  });
});
