import { PasswordService } from '../../src/accounts/auth/password.service';
import { TABLES } from '../../src/storage/backup/format';
import { ErasureRepository } from '../../src/accounts/players/erasure.repository';
import { CleanupService } from '../../src/storage/cleanup.service';
import { DAY_MS, MINUTE_MS } from '../../src/platform/clock';
import { useApi } from '../support/api';
import { fate, ok, PASSWORD } from '../support/client';
import { winAtRaces } from '../support/ranked';
import { OPERATIONS } from '../support/contract';

const api = useApi({ TRUST_PROXY: '1' });

const PLAYERS_OPERATIONS = OPERATIONS.filter(({ path }) => !path.startsWith('/v1/admin/'));

const register = (name, password = PASSWORD) => api.post('/v1/players', { name, password });
const logIn = (name, password = PASSWORD, address = '203.0.113.1') =>
  api.post('/v1/tokens', { name, password }, { headers: { 'X-Forwarded-For': address } });
const me = (token) => api.get('/v1/players/me', { token });

describe('registering', () => {
  test('gives a player with a granted wallet, and a token', async () => {
    const { player, token } = ok(await register('Ада 🐎'), 201);
    expect(player).toMatchObject({ name: 'Ада 🐎', balance: '100.00' });
    expect(ok(await me(token))).toEqual(player);
    expect(await api.with({ token }).all('/v1/players/me/ledger')).toEqual([
      {
        id: expect.any(String),
        kind: 'grant',
        game: null,
        amount: '100.00',
        balance: '100.00',
        sessionId: null,
        createdAt: player.createdAt,
      },
    ]);
  });

  test.each([
    ['İpek', ['ipek', 'İPEK']],
    ['Zoë', ['ZOË', 'Zoe\u0308', 'Ｚｏë', 'Zo\u200dë']],
    ['Ada Lee', ['Ada  Lee', ' Ada Lee ', 'Ada\u00a0Lee', 'Ada \u200b Lee', 'Ada Lee\u2800']],
    ['Straße', ['STRASSE', 'STRAẞE']],
    ['Οδυσσευς', ['ΟΔΥΣΣΕΥΣ', 'οδυσσευσ']],
  ])('%s is one name with %j', async (name, spellings) => {
    const { player } = ok(await register(name), 201);
    for (const spelling of spellings) {
      expect(fate(await register(spelling))).toBe('name_taken');
      expect(ok(await logIn(spelling), 201).player).toEqual(player);
    }
  });

  test('a name is stored trimmed, with single spaces', async () => {
    expect(ok(await register(' Grace \u00a0Hopper '), 201).player.name).toBe('Grace Hopper');
  });

  test('a stored name with a run of spaces, or with nothing visible, logs in and stays taken', async () => {
    const store = async (name) => {
      const player = await api.register();
      await api.sql('UPDATE players SET name = $2, name_key = $2 WHERE name = $1', [
        player.name,
        name,
      ]);
    };
    await store('al  bo');
    expect(fate(await register('Al Bo'))).toBe('name_taken');
    await store('al bo');
    await store('\u2800\u2800');
    for (const name of ['al  bo', 'al bo', '\u2800\u2800'])
      expect(ok(await logIn(name), 201).player.name).toBe(name);
  });

  test('of many who ask for a name at once, one gets it', async () => {
    const fates = (await Promise.all(Array.from({ length: 5 }, () => register('Rush')))).map(fate);
    expect(fates.sort()).toEqual([201, ...Array(4).fill('name_taken')]);
  });

  test.each(['🐎'.repeat(32), '李明', '<b>x</b>', "'; DROP TABLE players; --", 'ﷺ'.repeat(32)])(
    '%s is kept as typed',
    async (name) => {
      expect(ok(await me(ok(await register(name), 201).token)).name).toBe(name);
    },
  );

  test.each([
    'a',
    '🐎',
    'x'.repeat(33),
    'a\u0000b',
    'a\nb',
    'a\u0085b',
    'a\u202eb',
    'a\ud800',
    ' a ',
    '   ',
    '\u2800\u2800',
    '\u3164 \u3164',
    '\u0301\u0301',
    '\u200b\u200b',
    7,
    null,
  ])('the name %j is refused', async (name) =>
    expect(ok(await register(name), 400).errors[0].pointer).toBe('/name'),
  );

  test.each(['seven77', 'x'.repeat(257), 'half a pair\ud800', 12345678, null])(
    'a wrong password is refused, and not quoted (%#)',
    async (password) => {
      const refusal = ok(await register('Careful', password), 400);
      expect(refusal.errors[0].pointer).toBe('/password');
      expect(refusal.detail).not.toContain(String(password).slice(0, 7));
    },
  );

  test('stores an Argon2id hash at the OWASP cost, and no token', async () => {
    const { token, name } = await api.register();
    const [{ password_hash }] = await api.sql('SELECT password_hash FROM players WHERE name = $1', [
      name,
    ]);
    expect(password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    expect(JSON.stringify(await api.sql('SELECT * FROM tokens'))).not.toContain(token.slice(4));
  });
});

describe('logging in', () => {
  test('an unknown name and a wrong password get one answer, each after one hash', async () => {
    const { name } = await api.register();
    const matches = jest.spyOn(api.service.app.get(PasswordService), 'matches');
    const [unknown, wrong] = [await logIn('Nobody'), await logIn(name, 'wrong')];
    expect(fate(wrong)).toBe('invalid_credentials');
    expect(unknown.text).toBe(wrong.text);
    expect(matches).toHaveBeenCalledTimes(2);
    matches.mockRestore();
  });

  test('a password matches however its accents are composed', async () => {
    ok(await register('Composer', 'crème brûlée'), 201);
    expect(fate(await logIn('Composer', 'crème brûlée'.normalize('NFD')))).toBe(201);
  });

  test.each([true, false])(
    'a guesser is throttled, and nobody else (the name exists: %s)',
    async (exists) => {
      const name = exists ? (await api.register()).name : 'Not there';
      const guesses = await Promise.all(Array.from({ length: 13 }, () => logIn(name, 'guess')));
      expect(guesses.filter((guess) => fate(guess) === 'invalid_credentials')).toHaveLength(10);
      expect(fate(await logIn(name.toUpperCase()))).toBe('rate_limited');

      const unthrottled = exists ? 201 : 'invalid_credentials';
      expect(fate(await logIn(name, PASSWORD, '203.0.113.2'))).toBe(unthrottled);
      api.clock.advance(15 * MINUTE_MS);
      expect(fate(await logIn(name))).toBe(unthrottled);
    },
  );

  test('right passwords are never throttled', async () => {
    const { name } = await api.register();
    const logins = await Promise.all(Array.from({ length: 12 }, () => logIn(name)));
    expect(new Set(logins.map(fate))).toEqual(new Set([201]));
  });
});

describe('tokens', () => {
  test('logging out ends that token alone', async () => {
    const player = await api.register();
    const other = ok(await logIn(player.name), 201).token;
    ok(await player.send('DELETE', '/v1/tokens/current'), 204);
    expect([fate(await me(player.token)), fate(await me(other))]).toEqual(['unauthenticated', 200]);
  });

  test('a new password ends the other tokens and the old password', async () => {
    const player = await api.register();
    const other = ok(await logIn(player.name), 201).token;
    const change = (current) =>
      player.send('PUT', '/v1/players/me/password', { current, password: 'a new password' });
    expect(fate(await change('wrong'))).toBe('invalid_credentials');
    expect(fate(await me(other))).toBe(200);
    ok(await change(PASSWORD), 204);
    expect([fate(await me(player.token)), fate(await me(other))]).toEqual([200, 'unauthenticated']);
    expect(fate(await logIn(player.name))).toBe('invalid_credentials');
    expect(fate(await logIn(player.name, 'a new password'))).toBe(201);
  });

  test('a login that was checked against the old password gets no token after the change', async () => {
    const player = await api.register();
    jest.spyOn(api.service.app.get(PasswordService), 'matches').mockImplementationOnce(async () => {
      ok(
        await player.send('PUT', '/v1/players/me/password', {
          current: PASSWORD,
          password: 'a new password',
        }),
        204,
      );
      return true;
    });
    expect(fate(await logIn(player.name))).toBe('invalid_credentials');
  });

  test('a token lasts 30 days', async () => {
    const { token } = await api.register();
    api.clock.advance(30 * DAY_MS - MINUTE_MS);
    expect(fate(await me(token))).toBe(200);
    api.clock.advance(MINUTE_MS);
    expect(fate(await me(token))).toBe('unauthenticated');
  });

  test.each(['Bearer tok_unknown', 'tok_alone', 'Bearer'])(
    '"%s" is 401 everywhere',
    async (Authorization) => {
      for (const { method, path } of PLAYERS_OPERATIONS) {
        const response = await api.send(method, path.replace(/\{\w+\}/g, '1'), undefined, {
          headers: { Authorization },
        });
        expect([path, fate(response), response.headers['www-authenticate']]).toEqual([
          path,
          'unauthenticated',
          'Bearer',
        ]);
      }
    },
  );

  test('without one, exactly the operations that the contract secures are 401', async () => {
    for (const { method, path, security } of PLAYERS_OPERATIONS) {
      const { status } = await api.send(method, path.replace(/\{\w+\}/g, '1'));
      expect([path, status === 401]).toEqual([path, security.length === 1]);
    }
  });
});

test("a player's game sessions are listed newest first, by game and status", async () => {
  const player = await api.register();
  const ids = [];
  for (const [game, mode] of [
    ['slots', 'ranked'],
    ['races', 'practice'],
    ['slots', 'practice'],
  ]) {
    api.clock.advance(1000);
    ids.unshift((await player.open(game, { mode })).id);
  }
  await player.at('slots', ids[2]).play('close');
  await api.open('slots');
  const listed = async (query = '') =>
    (await player.all(`/v1/players/me/sessions${query}`, 1)).map(({ id }) => id);
  expect(await listed()).toEqual(ids);
  expect(await listed('?game=slots')).toEqual([ids[0], ids[2]]);
  expect(await listed('?game=slots&status=open')).toEqual([ids[0]]);
  expect(await player.all('/v1/players/me/sessions?status=closed')).toMatchObject([
    { id: ids[2], mode: 'ranked', net: '0.00' },
  ]);
});

const census = () =>
  api.sql(`SELECT ${TABLES.map((table) => `(SELECT count(*) FROM ${table}) AS ${table}`)}`);

test('a large account goes in slices, and an erasure that is cut short is finished', async () => {
  const sweep = () => api.service.app.get(CleanupService).sweep();
  await sweep();
  const [before] = await census();
  const player = await api.register();
  await (await player.open('slots')).play('pull', { wager: 1 }, { key: 'one' });
  await api.sql(
    `INSERT INTO ledger_entries SELECT id, n, 0, 0, now(), NULL, 'grant'
     FROM players, generate_series(10, 700) n WHERE name = $1`,
    [player.name],
  );
  const [during] = await census();
  const players = api.service.app.get(ErasureRepository);
  const finish = players.finishErasing.bind(players);
  let slices = 0;
  jest
    .spyOn(players, 'finishErasing')
    .mockImplementationOnce((id) => finish(id, () => slices++ > 0));

  ok(await player.send('DELETE', '/v1/players/me'), 204);
  expect((await census())[0].ledger_entries).toBe(during.ledger_entries - 250);
  expect([fate(await me(player.token)), fate(await logIn(player.name))]).toEqual([
    'unauthenticated',
    'invalid_credentials',
  ]);
  expect((await census())[0].standings).toBe(before.standings);
  expect(await api.audit()).toEqual([]);
  await sweep();
  expect(await census()).toEqual([before]);
});

test('deleting an account erases all that is theirs, and frees the name', async () => {
  const [before] = await census();
  const player = await api.register();
  const session = await player.with({ key: 'one' }).open('slots');
  await session.play('pull', { wager: 1 });
  const [during] = await census();
  expect(TABLES.filter((table) => during[table] !== before[table])).toEqual([
    'players',
    'tokens',
    'game_sessions',
    'actions',
    'ledger_entries',
    'standings',
    'idempotency_keys',
  ]);

  ok(await player.send('DELETE', '/v1/players/me'), 204);
  expect(await census()).toEqual([before]);
  expect(fate(await me(player.token))).toBe('unauthenticated');
  expect(fate(await register(player.name))).toBe(201);
});

test('the account says what is at stake, the ledger names games, and unplayed games can be left out', async () => {
  const player = await api.register();
  await player.open('slots');
  await (await player.open('poker')).play('close');
  const races = await player.open('races');
  await races.play('bet', { horse: 'Blue', wager: 95 });
  const me = async () => ok(await player.get('/v1/players/me'));
  expect(await me()).toMatchObject({ balance: '5.00', atStake: '95.00', refillable: false });
  expect((await player.all('/v1/players/me/ledger')).map(({ game }) => game)).toEqual([
    'races',
    null,
  ]);
  expect(await player.all('/v1/players/me/sessions?played=true')).toMatchObject([
    { id: races.id, version: 1, rounds: 0 },
  ]);
  await races.play('withdraw');
  await winAtRaces(api, player, -95);
  expect(await me()).toMatchObject({ balance: '5.00', atStake: '0.00', refillable: true });
});
