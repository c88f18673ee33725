import { createHash } from 'node:crypto';
import { useApi, uuidOf } from '../support/api';
import { ALL_ON_FIRST, cents, fate, finishHand, ok } from '../support/client';
import { OPERATIONS } from '../support/contract';
import { openRigged, winAtRaces } from '../support/ranked';
import { vectors } from '../support/vectors';

const api = useApi();

const refill = (player) => player.post('/v1/players/me/refill');

describe('opening', () => {
  test('ranked play needs a token, and a token needs a mode', async () => {
    expect(fate(await api.post('/v1/slots/sessions', { mode: 'ranked' }))).toBe('unauthenticated');
    const player = await api.register();
    expect(ok(await player.post('/v1/slots/sessions'), 400).errors[0].pointer).toBe('/mode');
  });

  test('practice with a token has a bankroll of its own', async () => {
    const player = await api.register();
    const session = await player.open('poker', { mode: 'practice', bankroll: 50 });
    expect((await session.play('deal')).balance).toBe('38.00');
    expect(await player.balance()).toBe('100.00');
  });
});

describe('fairness', () => {
  test('the hash comes at opening, and the seed that it binds at closing', async () => {
    const session = await (await api.register()).open('slots');
    expect(session.opened).toMatchObject({
      mode: 'ranked',
      seed: null,
      fairness: { serverSeed: null },
    });
    const { serverSeed, serverSeedHash } = (await session.play('close')).fairness;
    expect(serverSeedHash).toBe(session.opened.fairness.serverSeedHash);
    expect(createHash('sha256').update(serverSeed).digest('hex')).toBe(serverSeedHash);
  });

  test.each(vectors('ranked.jsonl'))(
    'stored play gives the reference rounds (%#)',
    async (vector) => {
      const { serverSeed, clientSeed } = vector;
      const player = await api.register();
      const slots = await openRigged(api, player, 'slots', serverSeed);
      for (const reels of vector.slots) {
        expect((await slots.play('pull', { wager: 0.01, clientSeed })).reels).toEqual(reels);
      }
      const poker = await openRigged(api, player, 'poker', serverSeed);
      for (const { board } of vector.poker.slice(0, 3)) {
        await poker.play('deal', { clientSeed });
        expect((await finishHand(poker)).round.board).toEqual(board);
      }
    },
  );
});

describe('the wallet', () => {
  test('is shared, and its ledger has every change with the balance after', async () => {
    const player = await api.register();
    const [races, poker] = [await player.open('races'), await player.open('poker')];
    await races.play('bet', { horse: 'Blue', wager: 30 });
    expect((await poker.play('deal')).balance).toBe('58.00');
    expect((await races.read()).balance).toBe('58.00');
    await races.play('withdraw');
    const { id } = await winAtRaces(api, player, 5);

    const ledger = await player.all('/v1/players/me/ledger', 2);
    expect(
      ledger.map(({ kind, amount, balance, sessionId }) => [kind, amount, balance, sessionId]),
    ).toEqual([
      ['payout', '10.00', '93.00', id],
      ['wager', '-5.00', '83.00', id],
      ['refund', '30.00', '88.00', races.id],
      ['wager', '-12.00', '58.00', poker.id],
      ['wager', '-30.00', '70.00', races.id],
      ['grant', '100.00', '100.00', null],
    ]);
    expect(new Set(ledger.map((entry) => entry.id)).size).toBe(6);
  });

  test('is refilled below 12.00, and not at it', async () => {
    const player = await api.register();
    await winAtRaces(api, player, -88);
    expect(fate(await refill(player))).toBe('refill_not_allowed');
    await winAtRaces(api, player, -0.01);
    const fates = (await Promise.all([refill(player), refill(player), refill(player)])).map(fate);
    expect(fates.sort()).toEqual([200, 'refill_not_allowed', 'refill_not_allowed']);
    const [grant] = await player.all('/v1/players/me/ledger');
    expect(grant).toMatchObject({ kind: 'grant', amount: '88.01', balance: '100.00' });
  });

  test.each([
    ['a negative balance', 'UPDATE players SET balance = -1', 'players_balance'],
    ['a changed entry', 'UPDATE ledger_entries SET amount = 1', 'append-only'],
    ['a deleted entry', 'DELETE FROM ledger_entries', 'append-only'],
  ])('the database itself refuses %s', async (_, sql, cause) => {
    await api.register();
    await expect(api.sql(sql)).rejects.toThrow(cause);
  });
});

describe('exploits', () => {
  test.each([{ seed: 42 }, { bankroll: 1000 }])('opening with %j', async (field) => {
    const response = await (
      await api.register()
    ).post('/v1/slots/sessions', { mode: 'ranked', ...field });
    expect(ok(response, 400).errors[0].pointer).toBe(`/${Object.keys(field)[0]}`);
  });

  test.each([
    ['slots', 'pull', { wager: 1 }, { reels: ['Bars', 'Bars', 'Bars'] }],
    ['races', 'start', {}, { order: ['White', 'Blue', 'Green', 'Brown'] }],
    [
      'poker',
      'deal',
      {},
      { hands: vectors('poker-odds.json').hands, board: ['3c', '4c', '5c', '6c', '9d'] },
    ],
  ])('a seed or an outcome in ranked %s', async (game, type, body, outcome) => {
    const session = await (await api.register()).open(game);
    expect(ok(await session.attempt(type, { ...body, seed: 0 }), 400).errors[0].pointer).toBe(
      '/seed',
    );
    expect(ok(await session.attempt(type, { ...body, outcome }), 400).errors[0].pointer).toBe(
      '/outcome',
    );
    expect(await session.read()).toEqual(session.opened);
  });

  test.each(['ranked', 'practice'])(
    "another player's %s game session, through any route",
    async (mode) => {
      const [owner, stranger] = [await api.register(), await api.register()];
      const sessions = {
        slots: await owner.open('slots', { mode }),
        races: await owner.open('races', { mode }),
        poker: await owner.open('poker', { mode }),
      };
      await sessions.slots.play('pull', { wager: 5 }, { key: 'known' });
      await sessions.races.play('start');
      await sessions.poker.play('deal');
      await finishHand(sessions.poker);
      const read = () => Promise.all(Object.values(sessions).map((session) => session.read()));
      const before = await read();

      const routes = OPERATIONS.filter(({ path }) => path.includes('/sessions/{id}'));
      expect(routes.length).toBeGreaterThan(20);
      for (const { method, path, requestBody } of routes) {
        const [example] = Object.values(requestBody?.content['application/json'].examples ?? {});
        const at = (id) => path.replace('{id}', id).replace('{number}', '1');
        const missing = await stranger.send(method, at(`ses_${'0'.repeat(32)}`), example?.value);
        for (const client of [stranger, api]) {
          const response = await client.send(
            method,
            at(sessions[path.split('/')[2]].id),
            example?.value,
            { key: 'known' },
          );
          expect([path, response.status, response.text]).toEqual([path, 404, missing.text]);
        }
      }
      expect(await read()).toEqual(before);
    },
  );

  test('a refill with money parked on a race', async () => {
    const player = await api.register();
    const session = await player.open('races');
    await session.play('bet', { horse: 'Blue', wager: 100 });
    expect(ok(await refill(player), 409).detail).toContain('100.00 at stake');
    await session.play('close');
    expect(await player.balance()).toBe('100.00');
  });

  test('a refill with money parked on a hand', async () => {
    const player = await api.register();
    const session = await player.open('poker');
    await session.play('deal');
    await winAtRaces(api, player, -88);
    expect(fate(await refill(player))).toBe('refill_not_allowed');
    await session.play('close');
    expect(ok(await refill(player)).balance).toBe('100.00');
  });

  test.each([
    [
      'negative',
      [
        [0, 8],
        [1, -4],
      ],
    ],
    [
      'negative within the limit',
      [
        [0, 4],
        [1, 1],
        [2, -1],
      ],
    ],
    [
      'fractional',
      [
        [0, 3.5],
        [1, 0.5],
      ],
    ],
    [
      'repeated',
      [
        [0, 2],
        [0, 2],
      ],
    ],
    ['short', [[0, 3]]],
    ['on a fifth hand', [[4, 4]]],
  ])('poker bets that are %s', async (_, bets) => {
    const session = await (await api.register()).open('poker');
    const dealt = await session.play('deal');
    const response = await session.attempt('bet', {
      bets: bets.map(([hand, wager]) => ({ hand, wager })),
    });
    expect(fate(response)).toBe('invalid_request');
    expect(await session.read()).toEqual(dealt);
  });

  test('a server seed or an undealt card in any answer while it matters', async () => {
    const { serverSeed, clientSeed, poker } = vectors('ranked.jsonl')[0];
    const player = await api.register();
    const session = await openRigged(api, player, 'poker', serverSeed);
    const below = ['', '/rounds', '/rounds/1', '/rounds/1/review', '/record'];
    const paths = [
      ...below.map((path) => session.path + path),
      '/v1/players/me/sessions',
      '/v1/players/me/ledger',
      '/metrics',
    ];
    let answers = [await session.attempt('deal', { clientSeed }, { key: 'deal' })];
    for (const shown of [0, 3, 4]) {
      answers.push(await session.attempt('bet', ALL_ON_FIRST), await session.attempt('deal'));
      answers.push(await session.attempt('deal', { clientSeed }, { key: 'deal' }));
      for (const path of paths) answers.push(await player.get(path));
      const seen = answers.map((answer) => answer.text).join();
      for (const secret of [
        serverSeed,
        ...poker[0].board.slice(shown).map((card) => `"${card}"`),
      ]) {
        expect(seen).not.toContain(secret);
      }
      answers = [await session.attempt('advance')];
    }
    expect(answers[0].body.round.board).toEqual(poker[0].board);
    expect(fate(await player.get(`${session.path}/record`))).toBe('session_open');
  });

  test('spending one balance twice from many game sessions at once', async () => {
    const player = await api.register();
    const sessions = await Promise.all(Array.from({ length: 12 }, () => player.open('poker')));
    const fates = (await Promise.all(sessions.map((session) => session.attempt('deal')))).map(fate);
    expect(fates.filter((one) => one === 200)).toHaveLength(8);
    expect(cents(await player.balance())).toBe(400);
    const [{ balance }] = await api.sql('SELECT balance FROM game_sessions WHERE id = $1', [
      uuidOf(sessions[0].id),
    ]);
    expect(balance).toBeNull();
  });
});
