import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import contract from '../../openapi/openapi.json';
import { DATABASE, freezeDate, startApi, useApi } from '../support/api';
import { fate, ok, PASSWORD } from '../support/client';
import { newDatabase } from '../support/databases';
import { soon } from '../support/processes';

const api = useApi();

function socketTo({ service }) {
  return connect(Number(new URL(service.url).port), '127.0.0.1');
}

test('an unknown route is 404, and a known one with another method is 405', async () => {
  expect(fate(await api.get('/v1/roulette'))).toBe('not_found');
  expect(fate(await api.get('/play/nothing.js'))).toBe('not_found');
  const response = await api.send('PUT', '/v1/races/sessions/any/bets?x=1', {});
  expect([fate(response), response.headers.allow]).toEqual(['method_not_allowed', 'POST, DELETE']);
});

test('CORS is open, on errors too, and exposes the headers', async () => {
  const headers = { Origin: 'https://example.com' };
  const refused = await api.get('/v1/players/me', { headers });
  expect(refused.headers['access-control-allow-origin']).toBe('*');
  expect(refused.headers['access-control-expose-headers']).toMatch(
    /Location.*Retry-After.*Idempotent-Replayed.*RateLimit/,
  );

  const preflight = await api.send('OPTIONS', '/v1/races/sessions/any/bets', undefined, {
    headers: {
      ...headers,
      'Access-Control-Request-Method': 'DELETE',
      'Access-Control-Request-Headers': 'authorization,idempotency-key',
    },
  });
  expect(preflight.status).toBe(204);
  expect(preflight.headers['access-control-allow-methods']).toContain('DELETE');
  expect(preflight.headers['access-control-allow-headers']).toBe('authorization,idempotency-key');
});

test('the contract is served, and Swagger UI loads all that it needs from here', async () => {
  expect(ok(await api.get('/openapi.json'))).toEqual(contract);
  expect((await api.get('/')).headers.location).toBe('/docs');
  const page = (await api.get('/docs')).text;
  const assets = [...page.matchAll(/(?:src|href)=["']([^"'#]+)/g)].map(
    ([, link]) => new URL(link, `${api.service.url}/docs`),
  );
  expect(assets.length).toBeGreaterThan(3);
  for (const { origin, pathname } of assets) {
    expect([origin, (await api.get(pathname)).status]).toEqual([api.service.url, 200]);
  }
});

test('the frontend is served under a strict policy', async () => {
  expect((await api.get('/play')).headers.location).toBe('/play/');
  const page = await api.get('/play/');
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'self'/);
  expect(page.headers['cache-control']).toBe('no-cache');
  const [, script] = /src="\.\/(assets\/[^"]+\.js)"/.exec(page.text);
  expect((await api.get(`/play/${script}`)).headers['cache-control']).toContain('immutable');
});

test('each request logs one line under its id, and no secret', async () => {
  const player = await api.register();
  const session = await player.open('slots');
  const response = await session.attempt(
    'pull',
    { wager: 1 },
    { headers: { 'X-Request-Id': 'from-a-proxy' } },
  );
  expect(response.headers['x-request-id']).toBe('from-a-proxy');
  const { fairness } = await session.play('close');
  expect(
    (await api.get('/health/live', { headers: { 'X-Request-Id': '"} {' } })).headers[
      'x-request-id'
    ],
  ).toMatch(/^[\da-f-]{36}$/);

  expect(
    api.logged.map((line) => JSON.parse(line)).filter((line) => line.requestId === 'from-a-proxy'),
  ).toEqual([
    expect.objectContaining({
      level: 'info',
      method: 'POST',
      route: '/v1/slots/sessions/:id/pulls',
      status: 200,
    }),
  ]);
  for (const secret of [PASSWORD, player.token, fairness.serverSeed, session.id]) {
    expect(api.logged.join()).not.toContain(secret);
  }
});

test('a fault of ours is a plain 500 that spares other players and logs no value', async () => {
  const [damaged, sound] = [await api.open('slots'), await api.open('slots')];
  await api.sql('ALTER TABLE actions ADD CONSTRAINT damage CHECK (wagered <> 1313)');
  const send = (session, wager) =>
    fetch(`${api.service.url}${session.path}/pulls`, {
      method: 'POST',
      body: JSON.stringify({ wager }),
    });
  const [failed, played] = await Promise.all([send(damaged, 13.13), send(sound, 1)]);
  await api.sql('ALTER TABLE actions DROP CONSTRAINT damage');

  expect([failed.status, played.status]).toEqual([500, 200]);
  const requestId = failed.headers.get('x-request-id');
  expect(await failed.json()).toMatchObject({
    code: 'internal_error',
    detail: expect.stringContaining(requestId),
  });
  const logged = api.logged.find((line) => line.includes(requestId) && line.includes('"error"'));
  expect(logged).toContain('damage');
  expect(logged).not.toContain('generator');
  expect(await damaged.read()).toEqual(damaged.opened);
});

test('metrics count requests by route, actions by game, and pool waits', async () => {
  await (await api.open('races')).play('start');
  api.service.metrics.watchProcess();
  const { text: metrics } = await api.get('/metrics');
  expect(metrics).toContain(
    'trifecta_actions_total{game="races",type="start",mode="practice"} 1\n',
  );
  expect(metrics).toContain(
    'trifecta_request_duration_seconds_count{method="POST",route="/v1/races/sessions/:id/start",status="200"} 1\n',
  );
  expect(metrics).toMatch(/trifecta_pool_wait_seconds_count [1-9]/);
  expect(metrics).toContain('nodejs_eventloop_lag_p99_seconds');
});

test.each(
  [
    ['NONSENSE\r\n\r\n', 400, 'invalid_request'],
    [
      `GET / HTTP/1.1\r\nHost: a\r\nCookie: ${'x'.repeat(17_000)}\r\n\r\n`,
      431,
      'headers_too_large',
    ],
    ['GET / HTTP/1.1\r\nHost: a\r\n', 408, 'request_timeout'],
  ].map(([sent, status, code]) => ({ sent, status, code })),
)('what never becomes a request gets $code', async ({ sent, status, code }) => {
  const socket = socketTo(api);
  socket.write(sent);
  const [head, body] = (await text(socket)).split('\r\n\r\n');
  expect(head).toMatch(`HTTP/1.1 ${status} `);
  expect(JSON.parse(body).code).toBe(code);
});

test('large bodies under way are bounded together, and small ones pass them', async () => {
  const uploads = Array.from({ length: 8 }, () => socketTo(api));
  for (const socket of uploads) {
    socket.write(
      `POST /v1/slots/replays HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: ${8 * 1024 ** 2}\r\n\r\n`,
    );
    await once(socket, 'data');
  }
  const record = JSON.stringify({ seed: 1, actions: [] });
  const large = () => api.post('/v1/slots/replays', record.padEnd(100_000));
  expect(fate(await large())).toBe('unavailable');
  expect(fate(await api.post('/v1/slots/replays', record))).toBe(200);

  for (const socket of uploads) socket.destroy();
  await soon(async () => expect(fate(await large())).toBe(200));
});

test('a large body gives its room back when its client hangs up behind an earlier request', async () => {
  const login = JSON.stringify({ name: 'nobody', password: 'slow to check' });
  for (let client = 0; client < 8; client++) {
    const socket = socketTo(api).resume();
    socket.end(
      `POST /v1/tokens HTTP/1.1\r\nHost: a\r\nContent-Length: ${login.length}\r\n\r\n${login}` +
        `POST /v1/slots/replays HTTP/1.1\r\nHost: a\r\nContent-Length: ${8 * 1024 ** 2}\r\n\r\n{`,
    );
    await once(socket, 'close');
  }
  const record = JSON.stringify({ seed: 1, actions: [] }).padEnd(100_000);
  expect(fate(await api.post('/v1/slots/replays', record))).toBe(200);
});

describe('behind a trusted proxy, with a rate limit and one origin', () => {
  const limited = useApi({
    RATE_LIMIT: '3',
    TRUST_PROXY: '1',
    CORS_ORIGINS: 'https://Games.example/',
  });
  freezeDate();
  const from = (address) => limited.with({ headers: { 'X-Forwarded-For': address } });

  test.each([
    ['an IPv6 /64', '2001:db8::#'],
    ['an IPv4 address on any port', '192.0.2.7:500#'],
    ['an IPv6 address on any port', '[2001:db8:1::1]:500#'],
    ['an address after any that the client claims', '198.51.100.#, 203.0.113.1'],
  ])('%s is one client', async (_, address) => {
    const remaining = [];
    for (const digit of '123') {
      const { headers } = await from(address.replace('#', digit)).get('/v1/slots/rules');
      remaining.push(headers['ratelimit-remaining']);
    }
    expect(remaining).toEqual(['899', '898', '897']);
  });

  test.each(['/health/live', '/%'])('only the named origin may read %s', async (path) => {
    const allowed = async (Origin) =>
      (await limited.get(path, { headers: { Origin } })).headers['access-control-allow-origin'];
    expect(await allowed('https://games.example')).toBe('https://games.example');
    expect(await allowed('https://other.example')).toBeUndefined();
  });
});

describe('without a trusted proxy', () => {
  freezeDate();

  test('a client cannot name its own address; a restart loses nothing', async () => {
    const env = { ...(await newDatabase(DATABASE)), RATE_LIMIT: '2' };
    const first = await startApi(env);
    const session = await first.open('slots', { seed: 42 });
    const played = await session.play('pull', { wager: 5 });
    await first.get('/v1/slots/rules');
    const disguised = await first.get('/v1/slots/rules', {
      headers: { 'X-Forwarded-For': '203.0.113.9' },
    });
    await first.stop();
    expect(disguised.headers['ratelimit-remaining']).toBe('598');

    const second = await startApi(env);
    const resumed = second.at('slots', session.id);
    const [before, after] = [await resumed.read(), await resumed.play('pull', { wager: 1 })];
    await second.stop();
    expect(before).toEqual(played);
    expect(after.reels).toEqual(['Plums', 'Cherries', 'Oranges']);
  });
});
