import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, MINUTE_MS } from '../../src/platform/clock';
import { readSettings } from '../../src/platform/settings';
import { DATABASE, freezeDate, startApi, useApi } from '../support/api';
import { ADMIN_TOKEN, fate, ok, PASSWORD } from '../support/client';
import { call } from '../support/commands';
import { organise } from '../support/contests';
import { OPERATIONS } from '../support/contract';
import { newDatabase, withVariables } from '../support/databases';
import { winAtRaces } from '../support/ranked';

const api = useApi({ ADMIN_TOKEN });

const admin = (method, below, body?) =>
  api.send(method, `/v1/admin/${below}`, body, { token: ADMIN_TOKEN });
const change = async ({ id }, body) => ok(await admin('PATCH', `players/${id}`, body));
const logIn = (name, password = PASSWORD) => api.post('/v1/tokens', { name, password });
const lastDeeds = async (limit) => ok(await admin('GET', `log?limit=${limit}`)).data;
const ROUTES = OPERATIONS.filter(({ path }) => path.startsWith('/v1/admin/'));

describe('the admin token', () => {
  freezeDate();
  test.each(['short', 'long enough but with spaces'])('%j stops the start, unquoted', (token) => {
    expect(() => readSettings({ ADMIN_TOKEN: token })).toThrow(
      new RegExp(`^ADMIN_TOKEN must be at least 16(?!.*${token})`),
    );
  });

  test("is needed on every route, where a player's token is no use", async () => {
    const player = await api.register();
    expect(ROUTES.length).toBeGreaterThan(8);
    for (const { method, path } of ROUTES) {
      api.clock.advance(MINUTE_MS);
      for (const client of [api, player])
        expect([path, fate(await client.send(method, path.replace('{id}', player.id)))]).toEqual([
          path,
          'unauthenticated',
        ]);
    }
    expect(fate(await api.get('/v1/players/me', { token: ADMIN_TOKEN }))).toBe('unauthenticated');
  });

  test.each([
    ['its first character', ADMIN_TOKEN[0]],
    ['all but its last character', ADMIN_TOKEN.slice(0, -1)],
    ['all but its first character', ADMIN_TOKEN.slice(1)],
    ['one with more after it', `${ADMIN_TOKEN}s`],
    ['one with more before it', `s${ADMIN_TOKEN}`],
    ['one with another last character', `${ADMIN_TOKEN.slice(0, -1)}x`],
    ['the same in capitals', ADMIN_TOKEN.toUpperCase()],
  ])('is not matched by %s', async (_, token) => {
    api.clock.advance(MINUTE_MS);
    expect(fate(await api.get('/v1/admin/log', { token }))).toBe('unauthenticated');
  });

  test('is throttled after ten wrong ones in a minute, and is never logged', async () => {
    api.clock.advance(MINUTE_MS);
    const fates = [];
    for (let guess = 0; guess < 11; guess++)
      fates.push(fate(await api.get('/v1/admin/log', { token: `${ADMIN_TOKEN}!` })));
    expect(fates).toEqual([...Array(10).fill('unauthenticated'), 'rate_limited']);
    api.clock.advance(MINUTE_MS);
    expect(fate(await admin('GET', 'log'))).toBe(200);
    expect(api.logged.join()).not.toContain(ADMIN_TOKEN);
  });
});

describe('a player', () => {
  test('is found by any part of the name, which is no pattern', async () => {
    for (const name of ['Zoë 100%', 'Chloë', 'Zoe_1']) await api.register(name);
    const found = async (part) =>
      (
        await api
          .with({ token: ADMIN_TOKEN })
          .all(`/v1/admin/players?name=${encodeURIComponent(part)}`, 1)
      ).map(({ name }) => name);
    expect([await found('OË'), await found('%'), await found('e_')]).toEqual([
      ['Zoë 100%', 'Chloë'],
      ['Zoë 100%'],
      ['Zoe_1'],
    ]);
  });

  test('is renamed everywhere, and the old name is retired', async () => {
    const [rude, other] = [await api.register('Rude Word'), await api.register()];
    const contest = await organise(other, { game: 'races', rounds: 1 });
    await contest.enter(undefined, rude);
    await contest.enter(' Quiet  One ');
    for (const name of [other.name, 'quiet one'])
      expect(fate(await admin('PATCH', `players/${rude.id}`, { name }))).toBe('name_taken');
    expect(await change(rude, { name: 'Polite' })).toMatchObject({ id: rude.id, name: 'Polite' });
    expect((await contest.read()).recentNames).toEqual(['Quiet One', 'Polite']);
    expect([fate(await logIn('Polite')), fate(await logIn('Rude Word'))]).toEqual([
      201,
      'invalid_credentials',
    ]);
    ok(await rude.send('DELETE', '/v1/players/me'), 204);
    expect(
      ok(await api.post('/v1/players', { name: 'RUDE WORD', password: PASSWORD }), 409).detail,
    ).toContain('retired');
    expect(await lastDeeds(1)).toMatchObject([
      { action: 'rename', subject: rude.id, detail: 'Renamed "Rude Word" to "Polite".' },
    ]);
    expect(fate(await admin('PATCH', `players/${rude.id}`, {}))).toBe('not_found');
  });

  test('who is suspended cannot log in or play and is on no board, until it is lifted', async () => {
    const [player, rival] = [await api.register(), await api.register()];
    await winAtRaces(api, player, 90);
    await winAtRaces(api, rival, 80);
    const contest = await organise(rival, { game: 'races', rounds: 1 });
    await contest.enter(undefined, player);
    const session = await player.open('slots');
    const boards = async () => [
      ok(await api.get('/v1/leaderboards/races')).data.map(({ rank, name }) => [rank, name]),
      await contest.standings(),
    ];
    const before = await boards();
    const atLab = { token: ok(await logIn(player.name), 201).token };

    await change(player, { suspended: true });
    expect([
      fate(await logIn(player.name)),
      fate(await session.attempt('pull', { wager: 1 })),
    ]).toEqual(['suspended', 'suspended']);
    expect(fate(await logIn(player.name, 'wrong'))).toBe('invalid_credentials');
    expect(await boards()).toEqual([[[1, rival.name]], []]);
    expect(fate(await api.send('DELETE', '/v1/tokens/current', undefined, atLab))).toBe(204);
    await change(player, { suspended: true });
    await change(player, { suspended: false });
    expect(await boards()).toEqual(before);
    expect((await session.play('pull', { wager: 1 })).version).toBe(1);
    expect((await lastDeeds(3)).map(({ action }) => action)).toEqual([
      'restore',
      'suspend',
      'rename',
    ]);
  });
});

describe('a reset code', () => {
  const issue = async ({ id }) => ok(await admin('POST', `players/${id}/reset`)).code;
  const reset = ({ name }, code) =>
    api.post('/v1/password-resets', { name, code, password: 'a new password' });

  test('works once: it logs in, ends the old tokens and clears the lock-out', async () => {
    const player = await api.register();
    for (let guess = 0; guess < 10; guess++) await logIn(player.name, 'forgotten');
    expect(fate(await logIn(player.name))).toBe('rate_limited');
    const code = await issue(player);
    expect(fate(await reset(await api.register(), code))).toBe('invalid_credentials');
    const answers = await Promise.all([
      reset(player, code.toLowerCase().replaceAll('-', ' ')),
      reset(player, code),
    ]);
    expect(answers.map(fate).sort()).toEqual([201, 'invalid_credentials']);
    expect(
      fate(
        await api.get('/v1/players/me', { token: answers.find((answer) => answer.ok).body.token }),
      ),
    ).toBe(200);
    expect(fate(await player.get('/v1/players/me'))).toBe('unauthenticated');
    expect([
      fate(await logIn(player.name)),
      fate(await logIn(player.name, 'a new password')),
    ]).toEqual(['invalid_credentials', 201]);
    expect(JSON.stringify([api.logged, await lastDeeds(5)])).not.toContain(code);
  });

  test('ends when the password is changed', async () => {
    const player = await api.register();
    const code = await issue(player);
    const change = { current: PASSWORD, password: 'remembered after all' };
    ok(await player.send('PUT', '/v1/players/me/password', change), 204);
    expect(fate(await reset(player, code))).toBe('invalid_credentials');
  });

  test('lasts a day, gives way to a newer one, and does not lift a suspension', async () => {
    const player = await api.register();
    const [older, newer] = [await issue(player), await issue(player)];
    expect(fate(await reset(player, older))).toBe('invalid_credentials');
    await change(player, { suspended: true });
    api.clock.advance(DAY_MS - MINUTE_MS);
    expect(fate(await reset(player, newer))).toBe('suspended');
    await change(player, { suspended: false });
    api.clock.advance(MINUTE_MS);
    expect(fate(await reset(player, newer))).toBe('invalid_credentials');
  });
});

test('contests are listed and ended', async () => {
  const organiser = await api.register();
  const { id, code, read } = await organise(organiser, { game: 'poker', rounds: 1 });
  expect(ok(await admin('GET', 'contests?status=waiting&limit=1')).data).toMatchObject([
    { id, code, organiser: organiser.name },
  ]);
  ok(await admin('POST', `contests/${id}/close`), 204);
  expect([(await read()).status, await lastDeeds(1)]).toMatchObject([
    'finished',
    [{ action: 'end_contest', subject: id }],
  ]);
});

test("today's counts start afresh each day, and a past day's board stays", async () => {
  const player = await api.register();
  await winAtRaces(api, player, 5);
  const { date } = ok(await admin('GET', 'today'));
  api.clock.advance(7 * DAY_MS);
  const session = await (await api.register()).open('slots');
  for (const wager of [1, 1, 0]) await session.attempt('pull', { wager });
  expect(ok(await admin('GET', 'today'))).toMatchObject({
    players: { registeredToday: 1, rankedToday: 1, suspended: 0 },
    rounds: [{ name: 'slots', count: 2 }],
    refusals: [{ name: 'invalid_request', count: 1 }],
  });

  const board = (query) => player.get(`/v1/leaderboards/races?${query}`);
  for (const query of [`date=${date}`, `date=${date}&period=week`])
    expect(ok(await board(query)).me.net).toBe('5.00');
  expect(ok(await board('period=week')).me).toBeNull();
  for (const query of ['date=2026-02-30', 'date=07/01/2026', `date=${date}&period=all`])
    expect(ok(await board(query), 400).errors[0].parameter).toBe('date');
});

describe('a backup', () => {
  freezeDate();
  let copy;
  afterAll(() => copy?.stop());

  test('and an audit are of one moment, while play goes on', async () => {
    const session = await (await api.register()).open('races');
    let [isPlaying, played] = [true, 0];
    const playing = (async () => {
      for (; isPlaying; played++) {
        await session.play(...(played % 2 ? ['withdraw'] : ['bet', { horse: 'Blue', wager: 1 }]));
        // An embedded database is read by a new process, whose start unbroken play would only slow.
        if (api.env.DATA_DIR) await sleep(20);
      }
    })();
    const [exported, playedBefore] = [await admin('GET', 'export'), played];
    const report = ok(await admin('POST', 'audit'));
    isPlaying = false;
    await playing;
    expect([report.clean, report.players > 5, played > playedBefore + 2]).toEqual([
      true,
      true,
      true,
    ]);
    expect((await lastDeeds(2)).map(({ action }) => action)).toEqual(['audit', 'export']);
    if (api.env.DATA_DIR) expect(existsSync(join(api.env.DATA_DIR, 'snapshot'))).toBe(false);

    const env = await newDatabase(DATABASE);
    expect(
      (await withVariables(env, () => call(['import'], { input: exported.text }))).status,
    ).toBe(0);
    copy = await startApi({ ...env, REGISTRATION_CODE: 'Fall 2027', RATE_LIMIT: '2' });
    expect(await copy.audit()).toEqual([]);
  });

  const register = (name, code?) => copy.post('/v1/players', { name, password: PASSWORD, code });

  test('on a server without ADMIN_TOKEN has no admin route', async () => {
    for (const { method, path } of ROUTES)
      expect(
        fate(
          await copy.send(method, path.replace('{id}', 'any'), undefined, { token: ADMIN_TOKEN }),
        ),
      ).toBe('not_found');
  });

  test('on a server with REGISTRATION_CODE needs that to register, and keeps its retired names', async () => {
    expect([
      fate(await register('New')),
      fate(await register('New', 'Fall 2026')),
      fate(await register('Rude Word', 'Fall 2027')),
    ]).toEqual(['invalid_registration_code', 'invalid_registration_code', 'name_taken']);
  });

  test("on a server with a low RATE_LIMIT has a flood's player in the log", async () => {
    const { token, player } = ok(await register('New', ' fall 2027'), 201);
    for (let request = 0; request < 4; request++) await copy.get('/v1/players/me', { token });
    const lines = copy.logged
      .map((line) => JSON.parse(line))
      .filter(({ playerId }) => playerId === player.id);
    expect(lines.map(({ status }) => status)).toEqual([200, 200, 429, 429]);
  });
});

test('an audit that finds a difference names it, and a second at the same time must wait', async () => {
  const { name } = await api.register();
  const add = (cents) =>
    api.sql('UPDATE players SET balance = balance + $2 WHERE name = $1', [name, cents]);
  await add(1);
  const answers = await Promise.all([admin('POST', 'audit'), admin('POST', 'audit')]);
  await add(-1);
  expect(answers.map(fate).sort()).toEqual([200, 'unavailable']);
  expect(answers.find((answer) => answer.ok).body).toMatchObject({
    clean: false,
    differences: [expect.stringContaining('the balance is 100.01')],
  });
});
