// What every game in the list gets from the service around it.
import { CLOSE } from '../../src/core/game';
import * as GAMES from '../../src/games';
import { ActionsRepository } from '../../src/sessions/actions.repository';
import { PlayService } from '../../src/sessions/play.service';
import { useApi } from '../support/api';
import { cents, fate, ok } from '../support/client';
import { GAME_NAMES, playSample } from '../support/play';

const api = useApi();

describe.each(GAME_NAMES)('%s', (game) => {
  const { sample } = GAMES[game];

  test('moves the wallet and the standing together, and the audit agrees after every action', async () => {
    const player = await api.register();
    const session = await player.open(game, sample.options);
    for (const { type, ...body } of [...sample.actions, sample.actions[0], CLOSE]) {
      const { balance, net, round } = await session.play(type, body);
      expect(cents(balance)).toBe(10_000 + cents(net));
      const rounds = await player.all(`${session.path}/rounds`);
      if (round && round.number > rounds.length) rounds.push(round);
      const { me } = ok(await player.get(`/v1/leaderboards/${game}`));
      expect(cents(me?.net ?? '0')).toBe(rounds.reduce((sum, one) => sum + cents(one.net), 0));
      expect(await api.audit()).toEqual([]);
    }
  });

  test('gives each action its first answer again for its key', async () => {
    const session = await api.open(game, sample.options);
    for (const [index, { type, ...body }] of sample.actions.entries()) {
      const send = () => session.play(type, body, { key: `key ${index}` });
      expect(await send()).toEqual({ ...(await send()), version: index + 1 });
    }
  });

  test("is among its player's game sessions", async () => {
    const player = await api.register();
    const session = await player.open(game);
    await playSample(game, session);
    expect(await player.all(`/v1/players/me/sessions?game=${game}`)).toMatchObject([
      { id: session.id, game },
    ]);
  });
});

// The mutex keeps rivals apart, so this goes past it, as a second server's write would not.
describe.each([
  ['one game session', async () => Array(2).fill(await api.open('slots'))],
  ['one wallet', (player) => Promise.all([player.open('slots'), player.open('slots')])],
])('of two actions in one batch on %s', (_, open) => {
  test('one is stored, and the other is told to try again', async () => {
    const player = await api.register();
    const sessions = await open(player);
    const [caller] = await api.sql('SELECT id FROM players WHERE name = $1', [player.name]);
    const [play, actions] = [PlayService, ActionsRepository].map((type) =>
      api.service.app.get(type),
    );
    const store = jest.spyOn(actions, 'store');
    const query = jest.spyOn(api.service.database, 'queryPrepared');
    const answers = await Promise.all(
      sessions.map(({ id }) =>
        play.attempt(GAMES.slots, { sessionId: id, caller }, { type: 'pull', wager: 100 }),
      ),
    );
    const writes = query.mock.calls.filter(([sql]) => sql.includes('INSERT INTO actions'));
    expect([store.mock.calls.length, writes.length]).toEqual([2, 1]);
    jest.restoreAllMocks();
    expect(answers.map((answer) => answer?.version)).toEqual([1, undefined]);
    expect(await api.audit()).toEqual([]);
  });
});

describe.each(GAME_NAMES)('If-Match in %s', (game) => {
  const seen = (version) => ({ headers: { 'If-Match': version } });

  test('lets every action through on the version that was seen, and no other', async () => {
    const session = await api.open(game);
    let { etag } = (await api.get(session.path)).headers;
    for (const [index, { type, ...body }] of [...GAMES[game].sample.actions, CLOSE].entries()) {
      expect(etag).toBe(`"${index}"`);
      expect(fate(await session.attempt(type, body, seen(`"${index + 1}"`)))).toBe('stale_version');
      const send = (key) => session.attempt(type, body, { ...seen(etag), key });
      const [first, repeat] = [await send(`key ${index}`), await send(`key ${index}`)];
      expect([ok(repeat), repeat.headers.etag]).toEqual([ok(first), first.headers.etag]);
      expect(fate(await send('another key'))).toBe('stale_version');
      etag = first.headers.etag;
    }
  });

  test.each([
    ['*', 200],
    ['0', 200],
    ['W/"0"', 200],
    ['"7", "0"', 200],
    ['"zero"', 'stale_version'],
    ['zero', 'invalid_request'],
  ])('%s gives %s', async (header, expected) => {
    expect(fate(await (await api.open(game)).attempt('close', {}, seen(header)))).toBe(expected);
  });
});

test('a ranked game session says how many more rounds count today', async () => {
  const player = await api.register();
  const session = await player.open('slots');
  expect(session.opened.countedRoundsLeft).toBe(500);
  expect((await session.play('pull', { wager: 1 })).countedRoundsLeft).toBe(499);
  expect((await player.open('slots')).opened.countedRoundsLeft).toBe(499);
  expect((await api.open('slots')).opened.countedRoundsLeft).toBeNull();
});
